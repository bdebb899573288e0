package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class AppendTest extends ImportFixture {
    private List<String> append(String text) {
        return load("more.csv", text, importer -> importer.mode(Importer.Mode.APPEND));
    }

    @Test
    void anExistingTableIsNotTouchedUnlessAskedFor() {
        csv("a\n1\n");
        assertThatThrownBy(() -> load("t.csv", "a\n2\n", importer -> importer.mode(Importer.Mode.CREATE)))
                .hasMessageContainingAll("--append", "--replace");
    }

    @Test
    void newValuesKeepTheirTextInATextColumn() {
        csv("code,old\nx,1\n");
        assertThat(append("CODE,added\n1.50,true\n"))
                .containsExactlyInAnyOrder("code VARCHAR|old BIGINT|added BOOLEAN", "x|1|<null>", "1.50|<null>|true");
    }

    @Test
    void columnsWidenWithoutLoss() {
        csv("small,large,day,code,empty\n1,9007199254740993,2024-01-31,7,\n");
        assertThat(append("small,large,day,code,empty\n0.5,0.5,2024-02-01 10:00,007,3\n"))
                .containsExactlyInAnyOrder(
                        "small DOUBLE|large DECIMAL(18,1)|day TIMESTAMP|code VARCHAR|empty BIGINT",
                        "1.0|9007199254740993.0|2024-01-31 00:00:00|7|<null>",
                        "0.5|0.5|2024-02-01 10:00:00|007|3");
        assertThat(summary.notes()).anyMatch(note -> note.contains("code") && note.contains("BIGINT to VARCHAR"));
    }

    @Test
    void ambiguousDatesDoNotTurnADateColumnIntoText() {
        List<String> before = csv("day\n31/01/2024\n");
        assertThatThrownBy(() -> append("day\n01/02/2024\n")).hasMessageContaining("--date-format");
        assertThat(rows()).isEqualTo(before);
    }
}
