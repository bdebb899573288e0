package io.pdstore.oracle;

import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Tables with the same columns and different rows, in which every encoding and share of NULLs occurs. */
final class RandomTables {
    /** In a formula, # is a random number from 0 to 9999 and r the row's number. */
    record Column(String name, Kind kind, List<String> formulas) {
        Column(String name, Kind kind, String... formulas) {
            this(name, kind, List.of(formulas));
        }
    }

    static final List<String> NAMES = List.of("t", "u", "v");
    static final List<Column> COLUMNS = List.of(
            new Column("id", Kind.INTEGER, "r"),
            new Column("a", Kind.INTEGER, "# % 4", "# % 13 - 4", "r // 9", "5"),
            new Column(
                    "b", Kind.INTEGER, "# % 50", "# * 7 - 9000", "CASE WHEN # % 20 = 0 THEN # % 9 ELSE 0 END", "# % 6"),
            new Column("x", Kind.REAL, "(# % 20 - 8) / 4", "# / 8", "(# % 3)::DOUBLE"),
            new Column(
                    "m",
                    Kind.DECIMAL,
                    "((# % 12) * 1.25)::DECIMAL(9, 2)",
                    "(# * 0.01 - 20)::DECIMAL(12, 2)",
                    "(# % 7 * 2.5)::DECIMAL(22, 2)"),
            new Column(
                    "s",
                    Kind.TEXT,
                    "['', 'a', 'ab', 'abc', 'b', 'Ba', 'é', '天気', '7'][# % 9 + 1]",
                    "['a', 'b'][# % 2 + 1]"),
            new Column(
                    "k", Kind.TEXT, "'k' || # % 25", "'k' || r", "(# % 12)::VARCHAR", "repeat('ab', # % 30) || # % 3"),
            new Column("f", Kind.BOOLEAN, "# % 2 = 0", "# % 10 > 0"),
            new Column(
                    "d", Kind.DATE, "DATE '2023-12-28' + (# % 14)::INTEGER", "DATE '2023-11-01' + (r % 120)::INTEGER"),
            new Column(
                    "ts",
                    Kind.TIME,
                    "TIMESTAMP '2023-12-29' + to_minutes(# % 9000)",
                    "TIMESTAMP '2023-12-30' + to_hours(r % 150)",
                    "TIMESTAMP '2023-12-31' + to_microseconds(# * 33333333)"),
            new Column("l", Kind.ARRAY, "range(# % 4)", "[nullif(# % 3, 0), # % 2]"));

    private RandomTables() {}

    static void create(Twins twins, Random random, int scale) throws SQLException {
        int[] sizes = {scale * (40 + random.nextInt(120)), 10 + random.nextInt(30), random.nextInt(12)};
        for (int i = 0; i < sizes.length; i++) {
            StringJoiner columns = new StringJoiner(", ");
            for (Column column : COLUMNS) {
                int nullPercent =
                        column.name().equals("id") ? 0 : new int[] {0, 0, 10, 30, 30, 60, 95, 100}[random.nextInt(8)];
                String formula = "CASE WHEN # % 100 >= " + nullPercent + " THEN "
                        + column.formulas().get(random.nextInt(column.formulas().size())) + " END";
                while (formula.contains("#"))
                    formula = formula.replaceFirst(
                            "#", "(hash(r * 7919 + " + random.nextInt(1 << 30) + ") % 10000)::BIGINT");
                columns.add(formula + " AS " + column.name());
            }
            List<String> keys = List.<List<String>>of(
                            List.of(), List.of("a"), List.of("s", "ts"), List.of("d", "k"), List.of("id"))
                    .get(random.nextInt(5));
            Twins.Storage storage = new Twins.Storage(
                    1 + random.nextInt(3), new int[] {4, 16, 70, 200}[random.nextInt(4)] * (i == 0 ? scale : 1), keys);
            twins.create(NAMES.get(i), "SELECT " + columns + " FROM range(" + sizes[i] + ") rows(r)", storage);
        }
    }
}
