package io.pdstore.formats;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Casts;
import io.pdstore.formats.batch.ColumnNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the value of {@code --types}. */
final class NamedTypes {
    private static final Pattern ENTRY = Pattern.compile(
            "\\G(.+?)=\\s*([A-Za-z][\\w ]*?)\\s*(?:\\(\\s*(\\d{1,9})\\s*(?:,\\s*(\\d{1,9})\\s*)?\\))?\\s*(?:,|$)");

    private NamedTypes() {}

    /** The types by {@link ColumnNames#key}. */
    static Map<String, Type> parse(String list) {
        Map<String, Type> types = new LinkedHashMap<>();
        Matcher entry = ENTRY.matcher(list);
        int end = 0;
        while (entry.find()) {
            List<Integer> modifiers = Stream.of(entry.group(3), entry.group(4))
                    .filter(Objects::nonNull)
                    .map(Integer::valueOf)
                    .toList();
            Type type = Casts.typeNamed(entry.group(2), modifiers);
            if (type == null || type.equals(Type.HUGEINT) || type.equals(Type.INTERVAL)) {
                throw new PdStoreException(
                        entry.group(2) + " is not a type that a column can have: use BOOLEAN, BIGINT,"
                                + " DOUBLE, DECIMAL(p,s), DATE, TIMESTAMP or VARCHAR");
            }
            String name = entry.group(1).strip();
            if (types.put(ColumnNames.key(name), type) != null) throw new PdStoreException(name + " is named twice");
            end = entry.end();
        }
        if (end < list.length()) {
            throw new PdStoreException(
                    "'" + list.substring(end) + "' is not of the form name=TYPE, as in zip=VARCHAR,price=DECIMAL(9,2)");
        }
        return types;
    }
}
