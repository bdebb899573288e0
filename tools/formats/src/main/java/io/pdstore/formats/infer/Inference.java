package io.pdstore.formats.infer;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.ColumnNames;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Limits;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is known so far of the columns of an import, in order of first appearance. Thread-safe. */
public final class Inference {
    /** The evidence is kept by depth of lists, since one input may have a list where another has a value. */
    private record Entry(String name, Map<Integer, Evidence> byDepth) {}

    private final Map<String, Type> namedTypes;
    private final @Nullable DateFormat dateFormat;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The named types are by {@link ColumnNames#key}. */
    public Inference(Map<String, Type> namedTypes, @Nullable DateFormat dateFormat) {
        this.namedTypes = namedTypes;
        this.dateFormat = dateFormat;
    }

    /** Returns whether the schema may have changed, other than by gaining a column. */
    public boolean observe(InputColumn column, Scratch scratch) {
        Evidence evidence = evidence(column.name(), column.depth());
        int before = evidence.progress();
        if (!isNamed(column.name())) evidence.observe(column, dateFormat, scratch);
        else if (column.hasValues()) evidence.declare(Type.VARCHAR, null);
        return evidence.progress() != before;
    }

    /** Takes in a column of the table that is appended to, with the largest magnitude if it holds exact numbers. */
    public void declare(Field field, @Nullable BigDecimal largest) {
        withEvidence(field, (evidence, type) -> {
            // Elements of stored arrays are not looked at, so they may be as large as their type allows.
            boolean unknown = largest == null && type.equals(Type.BIGINT);
            evidence.declare(type, unknown ? BigDecimal.valueOf(Long.MAX_VALUE) : largest);
        });
    }

    /** Takes in a column of the table that has only NULLs, and so may still get any type. */
    public void suggest(Field field) {
        withEvidence(field, Evidence::suggest);
    }

    private void withEvidence(Field field, BiConsumer<Evidence, Type> action) {
        Type type = field.type();
        int depth = 0;
        for (; type.kind() == Type.Kind.ARRAY; depth++) type = type.element();
        action.accept(evidence(field.name(), depth), type);
    }

    public boolean isNamed(String column) {
        return namedTypes.containsKey(ColumnNames.key(column));
    }

    /** Drops a column that its reader no longer delivers. */
    public synchronized void forget(String name, int depth) {
        Entry entry = entries.get(ColumnNames.key(name));
        if (entry != null) entry.byDepth().remove(depth);
    }

    private synchronized Evidence evidence(String name, int depth) {
        Entry entry = entries.computeIfAbsent(ColumnNames.key(name), _ -> new Entry(name, new TreeMap<>()));
        Limits.checkColumns(entries.size());
        return entry.byDepth().computeIfAbsent(depth, _ -> new Evidence());
    }

    /** The best schema for what has been seen. */
    public synchronized Schema schema() {
        boolean decimalCommas = entries.values().stream()
                .flatMap(entry -> entry.byDepth().values().stream())
                .anyMatch(Evidence::usesDecimalCommas);
        List<Target> targets = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        Set<String> undecided = new HashSet<>();
        for (Entry entry : entries.values()) {
            if (entry.byDepth().isEmpty()) continue;
            String name = entry.name();
            List<Integer> depths = depths(entry);
            int depth = depths.getLast();
            Evidence evidence = requireNonNull(entry.byDepth().get(depth));
            Type named = namedTypes.get(ColumnNames.key(name));
            Target target;
            if (depths.size() > 1) {
                target = new Target(name, Reading.TEXT, Type.VARCHAR, 0, false);
                notes.add("Column " + name + " is text: its values are lists of different depths");
            } else if (named != null) {
                target = new Target(name, Reading.plain(named), named, depth, true);
            } else {
                target = evidence.resolve(name, depth, dateFormat, decimalCommas);
                note(target, evidence, notes);
            }
            targets.add(target);
            if (!evidence.hasValues() || evidence.isAmbiguous()) undecided.add(name);
        }
        return new Schema(targets, undecided, notes, dateFormat);
    }

    /** The depths at which there are values, or else the greatest. */
    private static List<Integer> depths(Entry entry) {
        List<Integer> depths = new ArrayList<>();
        entry.byDepth().forEach((depth, evidence) -> {
            if (evidence.hasValues()) depths.add(depth);
        });
        return depths.isEmpty() ? List.of(Collections.max(entry.byDepth().keySet())) : depths;
    }

    private static void note(Target target, Evidence evidence, List<String> notes) {
        String column = "Column " + target.name();
        String reason = evidence.reasonForText();
        if (target.reading() != Reading.TEXT) {
            if (target.reading().hasDecimalComma() && evidence.isAmbiguous()) {
                notes.add(column + ": points were read as thousands marks, since other columns have decimal commas;"
                        + " --types " + target.name() + "=DOUBLE reads them as decimal points");
            }
        } else if (evidence.hasAmbiguousDates()) {
            notes.add(column + " stays text: its dates fit both day/month and month/day order; use --date-format, as in"
                    + " --date-format %d/%m/%Y");
        } else if (reason != null) {
            notes.add(column + " stays text: " + reason);
        }
    }

    /** A name in {@code --types} that matches no column is a mistake. */
    public synchronized void checkNamedColumns() {
        for (String name : namedTypes.keySet()) {
            if (entries.containsKey(name)) continue;
            String columns =
                    entries.values().stream().limit(20).map(Entry::name).collect(Collectors.joining(", "));
            throw new PdStoreException("--types names the column " + name + ", but the input has: " + columns
                    + (entries.size() > 20 ? ", ..." : ""));
        }
    }

    /** Whether the column would be dates if only the order of day and month were known. */
    public synchronized boolean hasAmbiguousDates(String name) {
        Entry entry = entries.get(ColumnNames.key(name));
        return dateFormat == null
                && entry != null
                && entry.byDepth().values().stream().anyMatch(Evidence::hasAmbiguousDates);
    }
}
