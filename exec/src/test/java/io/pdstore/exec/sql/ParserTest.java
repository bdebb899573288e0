package io.pdstore.exec.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ParserTest {
    @Test
    void splitsAtSemicolonsOutsideQuotesAndComments() {
        assertThat(Parser.split("-- a; b\nSELECT ';', \"x;\" /* ; */ FROM t;;\n SELECT 2 -- end;"))
                .containsExactly("SELECT ';', \"x;\" /* ; */ FROM t", "SELECT 2");
        assertThat(Parser.split(" /* nothing */ ")).isEmpty();
        assertThat(Parser.split("SELECT 1; SELECT 'open; still")).containsExactly("SELECT 1", "SELECT 'open; still");
    }

    @Test
    void textIsCompleteAtItsSemicolon() {
        assertThat(List.of("", "SELECT 1;", "SELECT 1; -- done", "-- remark")).allMatch(Parser::isComplete);
        assertThat(List.of("SELECT 1", "SELECT ';", "SELECT 1 -- ;", "SELECT 1; /* ;", "SELECT 1; SELECT"))
                .noneMatch(Parser::isComplete);
    }

    @Test
    void countsParameters() {
        assertThat(Parser.parse("SELECT ?, '?', ?").parameterCount()).isEqualTo(2);
        assertThat(Parser.parse("SELECT $3, $1, $3").parameterCount()).isEqualTo(3);
        assertThatThrownBy(() -> Parser.parse("SELECT $0")).hasMessageContaining("numbered from 1");
    }

    @Test
    void anErrorPointsAtItsPlace() {
        assertThatThrownBy(() -> Parser.parse("SELECT a,\n\tb + FROM t")).hasMessage("""
                        expected an expression, not "FROM"
                        LINE 2:  b + FROM t
                                     ^""");
        assertThatThrownBy(() -> Parser.parse("SELECT 'a"))
                .hasMessage("this quote is never closed\nLINE 1: SELECT 'a\n               ^");
        assertThatThrownBy(() -> Parser.parse("SELECT 1; SELECT 2")).hasMessageContaining("only one statement");
    }

    @Test
    void aLongLineIsQuotedOnlyAroundTheError() {
        String sql = "SELECT " + "a + ".repeat(100) + ") " + "b ".repeat(100);
        assertThatThrownBy(() -> Parser.parse(sql)).satisfies(e -> {
            List<String> lines = e.getMessage().lines().toList();
            assertThat(lines.get(1))
                    .hasSizeLessThan(140)
                    .startsWith("LINE 1: ...")
                    .endsWith("...");
            assertThat(lines.get(1).charAt(lines.get(2).indexOf('^'))).isEqualTo(')');
        });
    }
}
