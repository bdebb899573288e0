package io.pdstore.oracle;

import java.util.List;

/** The types that random queries use, with the constants that occur in the random tables. */
enum Kind {
    INTEGER("0", "1", "2", "3", "5", "7", "-1", "-4", "12", "40", "100"),
    REAL("0e0", "0.25e0", "1.5e0", "-2e0", "3e0", "10.75e0"),
    DECIMAL("0.00", "1.25", "2.5", "-3.10", "7.125"),
    TEXT("''", "'a'", "'ab'", "'abc'", "'b'", "'Ba'", "'é'", "'天気'", "'k1'", "'k17'", "'7'", "'zz'"),
    BOOLEAN("true", "false"),
    DATE("DATE '2023-12-31'", "DATE '2024-01-01'", "DATE '2024-01-09'", "DATE '2024-02-01'"),
    TIME("TIMESTAMP '2024-01-01 00:00:00'", "TIMESTAMP '2023-12-30 13:00:00'", "TIMESTAMP '2024-01-03 07:30:15'"),
    ARRAY("[1, 2]::BIGINT[]", "[]::BIGINT[]", "[3]::BIGINT[]", "[NULL, 1]::BIGINT[]");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> constants;

    Kind(String... constants) {
        this.constants = List.of(constants);
    }

    List<String> constants() {
        return constants;
    }
}
