package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.PdStoreException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTest extends ImportFixture {
    @Test
    void findsTheDelimiter() {
        for (String delimiter : List.of(",", ";", "\t", "|", ", ")) {
            assertThat(csv("id,name\n1,\"a, b; c|d\"\n2,e\n".replaceAll(",(?! )", delimiter)))
                    .containsExactly("id BIGINT|name VARCHAR", "1|a, b; c|d", "2|e");
        }
    }

    @Test
    void oneColumnIsNotSplitAtCharactersInItsValues() {
        assertThat(csv("tags\na;b\nc;d\n\ne;f\n")).containsExactly("tags VARCHAR", "a;b", "c;d", "<null>", "e;f");
    }

    @Test
    void takesAnyLineEndAndAByteOrderMark() {
        assertThat(csv("\uFEFFa,b\r\n1,x\r2,y\n\n   \r\n3,\"z\r\n\""))
                .containsExactly("a BIGINT|b VARCHAR", "1|x", "2|y", "3|z\r\n");
    }

    @Test
    void aBareEmptyFieldAloneIsNull() {
        assertThat(csv("id,referrer\n1,\n2,\"\"\n3,NULL\n4,NA\n"))
                .containsExactly("id BIGINT|referrer VARCHAR", "1|<null>", "2|", "3|NULL", "4|NA");
    }

    @Test
    void aNullMarkerReplacesTheEmptyField() {
        assertThat(load("t.csv", "n,s\nNA,NA\n,\n3,\"NA\"\n", importer -> importer.nullMarker("NA")))
                .containsExactly("n BIGINT|s VARCHAR", "<null>|<null>", "<null>|", "3|NA");
    }

    @Test
    void whereEverythingIsQuotedAnEmptyNumberIsNull() {
        assertThat(csv("\"n\",\"s\"\n\"1\",\"\"\n\"\",\"x\"\n"))
                .containsExactly("n BIGINT|s VARCHAR", "1|", "<null>|x");
    }

    @Test
    void aHashStartsNoComment() {
        assertThat(csv("#channel,posts\n#ops,7\nc#,3\n"))
                .containsExactly("#channel VARCHAR|posts BIGINT", "#ops|7", "c#|3");
    }

    @Test
    void quotesInsideAFieldAreText() {
        assertThat(csv("a,b\n5\" disk,\"say \"\"hi\"\"\"\n\"Weird\" Al,a\"\"b\n"))
                .containsExactly("a VARCHAR|b VARCHAR", "5\" disk|say \"hi\"", "\"Weird\" Al|a\"\"b");
    }

    @Test
    void strayQuotesInTsvSwallowNoRows() {
        assertThat(load("t.tsv", "id\tq\n1\t\"standing desk\n2\tlamp\n3\tmonitor 27\"\n4\t\"open\n"))
                .containsExactly("id BIGINT|q VARCHAR", "1|\"standing desk", "2|lamp", "3|monitor 27\"", "4|\"open");
        assertThat(load("t.tsv", "a\tb\n\"x\ty\"\n")).containsExactly("a VARCHAR|b VARCHAR", "\"x|y\"");
    }

    @Test
    void tsvUnderstandsTheQuotingOfSpreadsheets() {
        assertThat(load("t.tsv", "a\tb\n\"one\ntwo\"\t\"27\"\"\"\n\"x\ty\"\t\"three\nfour\"\n"))
                .containsExactly("a VARCHAR|b VARCHAR", "one\ntwo|27\"", "x\ty|three\nfour");
    }

    @Test
    void quotedLinesThatLookLikeRowsStayInTheirFieldAcrossBlocks() {
        String message = "trace:\n" + "9,looks like a row\n".repeat(20);
        List<String> rows = load("t.csv", "id,message\n" + ("1,\"" + message + "\"\n").repeat(5000));
        assertThat(rows.subList(1, rows.size())).hasSize(5000).containsOnly("1|" + message);
    }

    @Test
    void skipsTitlesAndSaysSo() {
        for (String title :
                List.of("Sales\n", "Sales,,\n,,\n", "# Exported: today\n# By: x, y\n", "sep=,\n", "From,May\n\n")) {
            assertThat(csv(title + "a,b,c\n1,2,3\n4,5,6\n"))
                    .containsExactly("a BIGINT|b BIGINT|c BIGINT", "1|2|3", "4|5|6");
            assertThat(summary.notes()).singleElement().asString().contains("title");
        }
    }

    @Test
    void aHeaderThatIsTooShortIsNoTitle() {
        assertThatThrownBy(() -> csv("a,b\nx,1,2\ny,3,4\n"))
                .hasMessageContaining("line 2: the row has 3 field(s) where 2");
    }

    @Test
    void namesRepeatedAndEmptyHeaders() {
        assertThat(csv(",a ,A,a\n1,2,3,4\n")).first().isEqualTo("column0 BIGINT|a BIGINT|A_1 BIGINT|a_2 BIGINT");
    }

    @Test
    void dropsOnlyTrailingDelimitersAndRowsOfThem() {
        assertThat(csv("a,b,\n1,2,\n,,\n3,4,,\n,,\n,,\n"))
                .containsExactly("a BIGINT|b BIGINT", "1|2", "<null>|<null>", "3|4");
        assertThat(csv("a,\n1,\n2,x\n")).containsExactly("a BIGINT|column1 VARCHAR", "1|<null>", "2|x");
    }

    @Test
    void tellsAHeaderFromData() {
        assertThat(csv("1,x\n2,y\n")).containsExactly("column0 BIGINT|column1 VARCHAR", "1|x", "2|y");
        assertThat(summary.notes()).singleElement().asString().contains("--header");
        assertThat(csv("land,2023,2024\nPeru,5,6\n")).first().isEqualTo("land VARCHAR|2023 BIGINT|2024 BIGINT");
        assertThat(load("t.csv", "1,x\n2,y\n", importer -> importer.header(true)))
                .containsExactly("1 BIGINT|x VARCHAR", "2|y");
        assertThat(load("t.csv", "a b\n", importer -> importer.header(false).delimiter(" ")))
                .containsExactly("column0 VARCHAR|column1 VARCHAR", "a|b");
        assertThat(csv("a,b\n")).containsExactly("a VARCHAR|b VARCHAR");
    }

    @Test
    void aBadRowNamesFileLineAndColumn() {
        assertThatThrownBy(() -> csv("a,b\r\n\"x\r\ny\",1\r\nz\r\n"))
                .isInstanceOf(PdStoreException.class)
                .hasMessageContainingAll("t.csv, line 4", "column 2 (b) is missing", "--skip-bad-rows");
        assertThatThrownBy(() -> csv("a,b\n1,\"x\n2,\"y\"\n"))
                .hasMessageContainingAll("line 2", "column 2 (b) is not closed");
        assertThatThrownBy(() -> csv("")).hasMessageContaining("nothing to import");
    }

    @Test
    void otherEncodingsAreRefusedUntilTheyAreNamed() {
        for (String encoding : List.of("windows-1252", "UTF-16", "UTF-16LE")) {
            Path file = write("t.csv", "id,name\n1,Zoë\n".getBytes(Charset.forName(encoding)));
            assertThatThrownBy(() -> load(List.of(file.toString()), _ -> {}))
                    .hasMessageContainingAll("t.csv", "line", "--encoding");
            assertThat(load(List.of(file.toString()), importer -> importer.encoding(encoding)))
                    .containsExactly("id BIGINT|name VARCHAR", "1|Zoë");
        }
    }

    @Test
    void optionsThatMakeNoSenseAreRefusedAtOnce() {
        Importer importer = Importer.into(database);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> importer.delimiter("::"))
                .withMessageContaining("--delimiter");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> importer.encoding("no such"))
                .withMessageContaining("--encoding");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> importer.types("a=NUMBER"))
                .withMessageContaining("NUMBER");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> importer.types("a=INT,b"))
                .withMessageContaining("name=TYPE");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> importer.dateFormat("dd/MM/yyyy"))
                .withMessageContaining("%d/%m/%Y");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> importer.inputFormat("xlsx"))
                .withMessageContaining("--input-format");
    }
}
