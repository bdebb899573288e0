package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The columns that a FROM clause offers. */
sealed interface Scope {
    Scope EMPTY = Source.of("", List.of(), List.of());

    record Column(String table, String name, Expr value) {}

    /** With a table's name, only among that table's columns. */
    @Nullable
    Column find(@Nullable String table, String name);

    /** What a star stands for. */
    List<Column> columns(@Nullable String table);

    List<String> tables();

    /** One table or subquery. A stored table's columns get their variables only when they are asked for. */
    record Source(String alias, int count, ToIntFunction<String> indexOf, IntFunction<Column> column) implements Scope {
        static Source of(String alias, List<String> names, List<Variable> variables) {
            Map<String, Integer> positions = new HashMap<>();
            for (int i = 0; i < names.size(); i++) positions.put(Names.key(names.get(i)), i);
            return new Source(
                    alias,
                    names.size(),
                    name -> positions.getOrDefault(Names.key(name), -1),
                    i -> new Column(alias, names.get(i), variables.get(i)));
        }

        @Override
        public @Nullable Column find(@Nullable String table, String name) {
            int index = answersTo(table) ? indexOf.applyAsInt(name) : -1;
            return index < 0 ? null : column.apply(index);
        }

        @Override
        public List<Column> columns(@Nullable String table) {
            List<Column> columns = new ArrayList<>();
            for (int i = 0; i < count && answersTo(table); i++) columns.add(column.apply(i));
            return columns;
        }

        @Override
        public List<String> tables() {
            return alias.isEmpty() ? List.of() : List.of(alias);
        }

        private boolean answersTo(@Nullable String table) {
            return table == null || table.equalsIgnoreCase(alias);
        }
    }

    /** Each column of USING, by its key, stands for both sides' unless it is qualified. */
    record Joined(Scope left, Scope right, Map<String, Column> merged) implements Scope {
        @Override
        public @Nullable Column find(@Nullable String table, String name) {
            if (table == null && merged.containsKey(Names.key(name))) return merged.get(Names.key(name));
            Column first = left.find(table, name);
            Column second = right.find(table, name);
            if (first != null && second != null) {
                throw new PdStoreException("column \"" + name + "\" is ambiguous: it could be " + qualified(first)
                        + " or " + qualified(second));
            }
            return first != null ? first : second;
        }

        @Override
        public List<Column> columns(@Nullable String table) {
            if (table != null) return Lists.concat(left.columns(table), right.columns(table));
            return Lists.concat(
                    Lists.map(left.columns(null), column -> merged.getOrDefault(Names.key(column.name()), column)),
                    Lists.filter(right.columns(null), column -> !merged.containsKey(Names.key(column.name()))));
        }

        @Override
        public List<String> tables() {
            return Lists.concat(left.tables(), right.tables());
        }

        private static String qualified(Column column) {
            return column.table().isEmpty() ? "that of a subquery" : column.table() + "." + column.name();
        }
    }
}
