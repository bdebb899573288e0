package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class JsonTest extends ImportFixture {
    /** Single quotes stand for double ones. Tiny blocks must give the same as one large block. */
    private List<String> json(String... lines) {
        String text = String.join("\n", lines).replace('\'', '"');
        List<String> rows = load("t.json", text);
        assertThat(load("t.json", text, importer -> importer.blockBytes(8))).isEqualTo(rows);
        return rows;
    }

    @Test
    void objectsBecomeDottedColumns() {
        assertThat(json("{'id':1,'user':null}", "", "{'user':{'name':'Zo\\u00eb\\n','geo':{'lat':1.5}},'id':2}"))
                .containsExactly("id BIGINT|user.name VARCHAR|user.geo.lat DOUBLE", "1|<null>|<null>", "2|Zoë\n|1.5");
    }

    @Test
    void listsOfObjectsBecomeParallelArrays() {
        assertThat(json("{'items':[]}", "{'items':[{'a':1},null]}", "{}", "{'items':[{'b':['x']},{'a':2,'b':[]}]}"))
                .containsExactly(
                        "items.a BIGINT[]|items.b VARCHAR[][]",
                        "[]|[]",
                        "[1, NULL]|[NULL, NULL]",
                        "<null>|<null>",
                        "[NULL, 2]|[[x], []]");
    }

    @Test
    void stringsMayBeDatesButNeverNumbers() {
        assertThat(json("{'zip':'123','ts':'2023-07-01T03:00:00+05:30','id':18000000000000000001,'e':''}"))
                .containsExactly(
                        "zip VARCHAR|ts TIMESTAMP|id DECIMAL(38,0)|e VARCHAR",
                        "123|2023-06-30 21:30:00|18000000000000000001|");
    }

    @Test
    void mixedValuesKeepTheirText() {
        assertThat(json("{'a':1.50,'b':[1, 2],'d':[1],'c':{'x':1}}", "{'a':'x','b':3,'c':[{'x':2}],'d':[[2]]}"))
                .containsExactly(
                        "a VARCHAR|b VARCHAR|d VARCHAR[]|c VARCHAR",
                        "1.50|[1, 2]|[1]|{\"x\":1}",
                        "x|3|['[2]']|[{\"x\":2}]");
    }

    @Test
    void aLateListAmongStringsIsNotLost() {
        String text = "{\"a\":\"x\"}\n".repeat(500) + "{\"a\":[1]}";
        assertThat(load("t.jsonl", text, importer -> importer.blockBytes(64)))
                .last()
                .isEqualTo("[1]");
    }

    @Test
    void keysThatCollideKeepTheirValues() {
        assertThat(json("{'a':1,'A':2,'b':3,'b':4,'c.d':5,'c':{'d':6}}"))
                .containsExactly("a BIGINT|A_1 BIGINT|b BIGINT|b_1 BIGINT|c.d BIGINT|c.d_1 BIGINT", "1|2|3|4|5|6");
    }

    @Test
    void halfASurrogatePairKeepsItsEscape() {
        assertThat(json("{'s':'a\\ud83d'}", "{'s':'\\ud83d\\ude80'}")).containsExactly("s VARCHAR", "a\\ud83d", "🚀");
    }

    @Test
    void readsArraysAndIndentedObjects() {
        List<String> expected = List.of("a VARCHAR|b BIGINT[]", "],\"|[1, 2]", "}|<null>");
        assertThat(json("[", "  {'a': '],\\'', 'b': [1,", " 2]},", "  {'a': '}'}", "]"))
                .isEqualTo(expected);
        assertThat(json("{", "  'a': '],\\'',", "  'b': [1, 2]", "}", "{", "  'a': '}'", "}"))
                .isEqualTo(expected);
    }

    @Test
    void aKeyInTheLastRowCounts() {
        List<String> rows = load(
                "t.jsonl",
                "{\"a\":1,\"b\":null}\n".repeat(3000) + "{\"b\":{\"c\":2},\"late\":true}",
                importer -> importer.blockBytes(256));
        assertThat(rows.stream().distinct())
                .containsExactly("a BIGINT|b.c BIGINT|late BOOLEAN", "1|<null>|<null>", "<null>|2|true");
    }

    @Test
    void faultsNameTheirPlace() {
        assertThatThrownBy(() -> json("{'a':1}", "{'a':2x}")).hasMessageContainingAll("t.json, line 2", "column");
        assertThatThrownBy(() -> json("{'a':1}", "{'a':'cut")).hasMessageContaining("t.json, line 2");
        assertThatThrownBy(() -> json("[1, 2]")).hasMessageContaining("must be a JSON object");
        assertThatThrownBy(() -> json("[{'a':1},")).hasMessageContaining("ends before its JSON array does");
        assertThatThrownBy(() -> json("{'a':" + "[".repeat(100_000))).hasMessageContaining("nested more than 100 deep");
    }
}
