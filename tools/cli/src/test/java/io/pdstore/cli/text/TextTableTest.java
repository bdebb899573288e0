package io.pdstore.cli.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TextTableTest {
    private static TextTable table(int width) {
        return new TextTable(List.of(new TextTable.Heading("n", true), new TextTable.Heading("text", false)), width);
    }

    private static List<String[]> row(String... cells) {
        return List.<String[]>of(cells);
    }

    @Test
    void wrapsToTheTerminalBetweenWideCharacters() {
        assertThat(table(29).render(row("1", "天".repeat(15))).lines().skip(2))
                .containsExactly("1 │ " + "天".repeat(12), "  │ 天天天");
    }

    @Test
    void showsALinePerColumnWhereWrappingIsNotEnough() {
        assertThat(table(10).render(row("1", "some words")).lines())
                .containsExactly("─────┬─", "n    │ 1", "text │ some words");
    }

    @Test
    void repeatsTheHeaderOnlyWhenColumnsWiden() {
        TextTable table = table(0);
        assertThat(table.render(row("10", "a"))).startsWith(" n │ text\n");
        assertThat(table.render(row("2", "b"))).isEqualTo(" 2 │ b\n");
        assertThat(table.render(row("300", "c"))).startsWith("\n  n │ text\n");
    }
}
