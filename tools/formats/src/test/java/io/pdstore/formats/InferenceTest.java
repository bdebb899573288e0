package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class InferenceTest extends ImportFixture {
    /** The type of a column with these values, and what they become. */
    private String column(String... values) {
        return String.join(" ", load("t.tsv", "v\n" + String.join("\n", values) + "\n"))
                .substring(2);
    }

    private void assertStaysText(String... values) {
        assertThat(column(values)).isEqualTo("VARCHAR " + String.join(" ", values));
    }

    @Test
    void numbersGetTheFirstTypeThatLosesNothing() {
        assertThat(column("0", "-9223372036854775808", " 9223372036854775807 "))
                .isEqualTo("BIGINT 0 -9223372036854775808 9223372036854775807");
        assertThat(column("1", "2.50", "-1e3", ".5", "0.30000000000000004", "NaN", "-inf"))
                .isEqualTo("DOUBLE 1.0 2.5 -1000.0 0.5 0.30000000000000004 nan -inf");
        assertThat(column("9007199254740993", "0.5")).isEqualTo("DECIMAL(18,1) 9007199254740993.0 0.5");
        assertThat(column("0.1234567890123456789")).isEqualTo("DECIMAL(38,19) 0.1234567890123456789");
        assertThat(column("TRUE", "false")).isEqualTo("BOOLEAN true false");
    }

    @Test
    void longIdsAndLeadingZerosSurvive() {
        assertThat(column("18000000000000000001", "9223372036854775808"))
                .isEqualTo("DECIMAL(38,0) 18000000000000000001 9223372036854775808");
        assertStaysText("1".repeat(39), "1");
        assertStaysText("420", "0420");
        assertStaysText("+4915112345678");
        assertStaysText("1e999");
        assertStaysText("1e-999");
        assertStaysText("true", "1");
    }

    @Test
    void offsetsConvertToUtc() {
        assertThat(column(
                        "2023-07-01T00:30:00+02:00", "2023-06-30 18:30:00.25-0400", "2023-06-30T22:30Z", "2023-06-30"))
                .isEqualTo(
                        "TIMESTAMP 2023-06-30 22:30:00 2023-06-30 22:30:00.25 2023-06-30 22:30:00 2023-06-30 00:00:00");
        assertThat(column("10/Oct/2000:13:55:36 -0700", "Jan 2, 2024 12:05 AM"))
                .isEqualTo("TIMESTAMP 2000-10-10 20:55:36 2024-01-02 00:05:00");
        assertStaysText("2023-02-29");
        assertStaysText("2023-01-01 00:00:00.123456789");
        assertThat(summary.notes()).singleElement().asString().contains("microsecond");
    }

    @Test
    void theOrderOfDayAndMonthIsDecidedForTheWholeColumn() {
        assertThat(column("04/03/2023", "27/03/2023")).isEqualTo("DATE 2023-03-04 2023-03-27");
        assertThat(column("4/3/2023 1:00 PM", "3/27/2023 0:10"))
                .isEqualTo("TIMESTAMP 2023-04-03 13:00:00 2023-03-27 00:10:00");
        assertStaysText("04/03/2023", "27/03/2023", "03/27/2023");
        assertStaysText("04/03/2023", "01/02/2023");
        assertThat(summary.notes()).singleElement().asString().contains("--date-format");
    }

    @Test
    void aDateFormatSettlesTheOrder() {
        assertThat(load("t.csv", "d,t\n04/03/23,04/03/2023 10:00\n", importer -> importer.dateFormat("%m/%d/%y")))
                .containsExactly("d DATE|t TIMESTAMP", "2023-04-03|2023-04-03 10:00:00");
        assertThat(load("t.csv", "d,n\n20240131,7\n", importer -> importer.dateFormat("%Y%m%d")))
                .containsExactly("d DATE|n BIGINT", "2024-01-31|7");
    }

    @Test
    void decimalCommasCountInSemicolonFilesOnly() {
        assertThat(csv("a;b;c\n1,5;1.234,5;1.234\n2;-0,25;12\n"))
                .containsExactly("a DOUBLE|b DOUBLE|c DOUBLE", "1.5|1234.5|1234.0", "2.0|-0.25|12.0");
        assertThat(summary.notes()).singleElement().asString().contains("Column c", "thousands");
        assertThat(csv("a;c\n1.5;1.234\n")).containsExactly("a DOUBLE|c DOUBLE", "1.5|1.234");
        assertThat(csv("a,b\n\"1,234\",1\n")).containsExactly("a VARCHAR|b BIGINT", "1,234|1");
        assertThat(summary.notes()).singleElement().asString().contains("decimal mark");
    }

    @Test
    void theLastRowStillCounts() {
        String header = "code,amount,id,day,sparse\n";
        String usual = "1.50,1,9007199254740993,04/03/2023,\n".repeat(2000);
        List<String> rows =
                load("t.csv", header + usual + "RX-77,0.5,0.5,27/03/2023,7\n", importer -> importer.blockBytes(512));
        assertThat(rows.stream().distinct())
                .containsExactly(
                        "code VARCHAR|amount DOUBLE|id DECIMAL(18,1)|day DATE|sparse BIGINT",
                        "1.50|1.0|9007199254740993.0|2023-03-04|<null>",
                        "RX-77|0.5|0.5|2023-03-27|7");
        assertThat(summary.rows()).isEqualTo(2001);
        assertThat(summary.notes()).singleElement().asString().contains("code", "'RX-77'");
    }

    @Test
    void namedTypesOverride() {
        Consumer<Importer> types = importer -> importer.types("Zip=int, price=DECIMAL(5, 2),n=VARCHAR,ok=BOOLEAN");
        assertThat(load("t.csv", "zip,price,n,ok\n007,1.5,1.0,yes\n", types))
                .containsExactly("zip BIGINT|price DECIMAL(5,2)|n VARCHAR|ok BOOLEAN", "7|1.50|1.0|true");
        assertThatThrownBy(() -> load("t.csv", "zip,price,n,ok\n1,1,1,1\n1,1.555,1,1\n", types))
                .hasMessageContainingAll("line 3", "'1.555'", "price", "DECIMAL(5,2)");
        assertThatThrownBy(() -> load("t.csv", "zip\n1\n", types))
                .hasMessageContaining("--types names the column price");
    }
}
