package io.pdstore.server;

import static io.pdstore.server.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Clicks through the page, and holds what it shows against SQL written here. */
@ExtendWith(InBrowser.class)
class ExplorePageTest {
    private static final String COUNTRY = "[aria-label=country] ";
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String ODD_NAME = "a\"'<b>;--";
    private static final List<String> ODD_VALUES =
            List.of(MARKUP, "' OR ''='", "=1+1", "say \"hi\"", "50%_\\", "NULL", "#&?+ 天");

    private static Browser browser;
    private static Served served;

    @BeforeAll
    static void serve(Browser shared, @TempDir Path folder) throws IOException {
        browser = shared;
        served = new Served(folder).addEvents();
    }

    @AfterAll
    static void stop() {
        if (served != null) served.close();
    }

    private static void open(String... parameters) {
        browser.open(
                served.server.address(),
                "explore",
                Stream.concat(Stream.of(parameters), Stream.of("table", "events"))
                        .toArray(String[]::new));
    }

    private static List<List<String>> bars(String card) {
        return browser.read(card + ".value", "[element.title, element.querySelector('data').value]");
    }

    private static void assertMatches(String condition) {
        assertThat(browser.<String>read(".total", "element.value"))
                .isEqualTo(served.rows("SELECT count(*) FROM events WHERE " + condition)
                        .getFirst());
        assertThat(browser.texts(".failure")).isEmpty();
    }

    /** Each column of the chart counts the rows from its bound up to the next. */
    private static void assertBins(String field, String condition) {
        List<List<String>> bins = browser.read(
                "[aria-label=" + field + "] .plot-area > div", "[element.dataset.from, element.dataset.amount ?? '0']");
        assertThat(bins).hasSizeGreaterThan(5);
        for (int i = 0; i < bins.size(); i++) {
            String range = field + " >= '" + bins.get(i).getFirst() + "'"
                    + (i + 1 < bins.size()
                            ? " AND " + field + " < '" + bins.get(i + 1).getFirst() + "'"
                            : "");
            assertThat(served.rows("SELECT count(*) FROM events WHERE " + condition + " AND " + range)
                            .getFirst())
                    .as(range)
                    .containsExactly(bins.get(i).getLast());
        }
    }

    private static String bin(String field, int position) {
        return "[aria-label=" + field + "] .plot-area > :nth-child(" + position + ")";
    }

    @Test
    void includesExcludesAndGoesBack() {
        open();
        assertThat(bars(COUNTRY))
                .isEqualTo(served.rows("SELECT country, count(*) FROM events GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10"));
        assertThat(browser.texts(".cost"))
                .singleElement()
                .asString()
                .contains(" queries", "skipped", "cached", "scanned");
        browser.click(COUNTRY + "[title=c01]");
        browser.click(COUNTRY + "[title=c02]");
        browser.shiftClick("[aria-label=campaign] [title=spring]");
        String both = "country IN ('c01', 'c02') AND campaign IS DISTINCT FROM 'spring'";
        assertMatches(both);
        assertThat(browser.texts(".chip")).containsExactly("country is c01, c02", "campaign is not spring");
        for (String field : List.of("ts", "latency", "price")) assertBins(field, both);

        browser.reload();
        assertMatches(both);
        browser.click(".chip button");
        assertMatches("campaign IS DISTINCT FROM 'spring'");
        browser.back();
        browser.back();
        assertMatches("country IN ('c01', 'c02')");
    }

    @Test
    void tellsNullFromEmptyAndKeepsIdsWhole() {
        open();
        browser.click("[aria-label=campaign] [title='\"\"']");
        assertMatches("campaign = ''");
        browser.back();
        browser.click("[aria-label=campaign] [title=NULL]");
        browser.click("[aria-label=latency] .nulls");
        browser.click("[title='9223372036854775805']");
        assertMatches("campaign IS NULL AND latency IS NULL AND account_id = 9223372036854775805");
    }

    @Test
    void dragsARangeAndZoomsIntoIt() {
        open();
        List<String> bounds = browser.read("[aria-label=ts] .plot-area > div", "element.dataset.from");
        browser.drag(bin("ts", 31), bin("ts", 11));
        String range = "ts >= '" + bounds.get(10) + "' AND ts < '" + bounds.get(31) + "'";
        assertMatches(range);
        assertBins("ts", range);
        List<String> amount = browser.read(bin("price", 7), "element.dataset.amount");
        browser.click(bin("price", 7));
        assertThat(browser.<String>read(".total", "element.value")).isEqualTo(amount);
    }

    @Test
    void findsARareValueWhichThenStaysVisible() {
        open();
        browser.click(COUNTRY + ".search-button");
        browser.press("C3");
        assertThat(bars(COUNTRY))
                .isEqualTo(served.rows(
                        "SELECT country, count(*) FROM events WHERE country LIKE 'c3%' GROUP BY 1 ORDER BY 2 DESC, 1"));
        browser.click(COUNTRY + "[title=c37]");
        browser.type(COUNTRY + "input", Keys.ESCAPE);
        assertThat(bars(COUNTRY))
                .hasSize(11)
                .endsWith(served.rows("SELECT 'c37', count(*) FROM events WHERE country = 'c37'")
                        .getFirst());
    }

    @Test
    void worksByKeyboard() {
        open();
        browser.type(COUNTRY + "[title=c00]", Keys.ARROW_DOWN);
        browser.press(Keys.ENTER);
        browser.press(Keys.ARROW_UP);
        browser.press(Keys.ENTER);
        browser.type(
                "[aria-label=price] .plot-area",
                Keys.HOME,
                Keys.ARROW_RIGHT,
                Keys.chord(Keys.SHIFT, Keys.ARROW_RIGHT),
                Keys.ENTER);
        assertMatches("country IN ('c00', 'c01') AND price >= 0.05 AND price < 0.15");
    }

    @Test
    void measuresComputesAndShowsItsSql() {
        open();
        Map<String, String> measures = Map.of(
                "sum",
                "sum(latency)",
                "distinct",
                "count(DISTINCT latency)",
                "avg",
                "avg(latency)",
                "p95",
                "quantile_cont(latency, 0.95)");
        measures.forEach((key, sql) -> {
            browser.click("[aria-label=Measure] [value=" + key + "]");
            browser.click("[aria-label='Measured field'] [value=latency]");
            assertThat(bars(COUNTRY))
                    .isEqualTo(served.rows(
                            "SELECT country, " + sql + " FROM events GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10"));
        });
        browser.click("[aria-label=Measure] [value=count]");
        browser.click(COUNTRY + ".close-button");
        assertThat(bars(COUNTRY)).isEmpty();
        browser.click("[data-key=fields]");
        browser.type("dialog [placeholder=Name]", "slow", Keys.TAB, "latenci > 500", Keys.ENTER);
        assertThat(browser.find("dialog .failure").getText()).contains("latenci");
        browser.type("dialog .code", Keys.chord(Keys.CONTROL, "a"), "latency > 500 -- ms", Keys.ENTER);
        browser.click("[aria-label=slow] [title=true]");
        assertMatches("latency > 500");
        browser.click("[aria-label=account_id] .sql-button");
        assertThat(served.rows(browser.texts("dialog pre").getFirst())).isEqualTo(bars("[aria-label=account_id] "));
    }

    @Test
    void oddNamesAndValuesStayText() throws IOException {
        String name = ODD_NAME.replace("\"", "\"\"");
        StringBuilder csv = new StringBuilder("\"" + name + "\",=n\n");
        for (int i = 0; i < ODD_VALUES.size(); i++)
            csv.append(("\"" + ODD_VALUES.get(i).replace("\"", "\"\"") + "\",1\n").repeat(ODD_VALUES.size() - i));
        served.add("odd.csv", csv.toString());
        open("table", "odd");
        assertThat(browser.texts(".charts h2")).containsExactly(ODD_NAME);
        assertThat(browser.texts(".label")).isEqualTo(ODD_VALUES);
        int rows = 0;
        for (int i = 0; i < ODD_VALUES.size(); i++) {
            browser.click(".values li:nth-child(" + (i + 1) + ") .value");
            rows += ODD_VALUES.size() - i;
            assertThat(browser.texts(".total")).containsExactly(String.valueOf(rows));
        }
        browser.click(".search-button");
        browser.press("%_\\");
        assertThat(browser.texts(".label")).containsExactly("50%_\\");
        browser.click("[data-key='Show rows']");
        assertThat(browser.texts(".grid td:first-child")).hasSize(rows).containsAll(ODD_VALUES);
        assertThat(browser.texts("main :is(img, b)")).isEmpty();
        browser.click(".rows header button:last-child");
        assertThat(browser.takeDownload("result.csv"))
                .startsWith("\"" + name + "\",\"'=n\"\n")
                .contains("\"'=1+1\",1\n");
    }

    @Test
    void chartsTheElementsOfArrays() throws IOException {
        served.add(
                "posts.jsonl",
                "{\"tags\": [\"a\", \"b\", \"a\"]}\n{\"tags\": [\"a\"]}\n{\"tags\": []}\n{\"tags\": null}\n");
        open("table", "posts");
        assertThat(bars("")).containsExactly(List.of("a", "2"), List.of("b", "1"));
        browser.shiftClick("[title=b]");
        assertThat(browser.texts(".total")).containsExactly("3");
    }

    @Test
    void aNewClickCancelsStaleQueriesQuietly() {
        open(
                "computed",
                Served.json(List.of(Map.of(
                        "name",
                        "slow",
                        "sql",
                        "CASE WHEN price > 2 THEN 'x' ELSE (" + Served.ENDLESS + ")::VARCHAR END"))),
                "fields",
                "[\"country\"]");
        browser.click("[data-key=fields]");
        browser.activate("dialog label input");
        eventually(
                () -> assertThat(served.activeJobs()).anyMatch(job -> job.sql().contains("xor")));
        browser.click("dialog label input");
        eventually(() -> assertThat(served.activeJobs()).isEmpty());
        assertMatches("true");
    }

    @Test
    void explainsAnEmptyDatabaseAndABadLink(@TempDir Path folder) throws IOException {
        open("filters", "[{\"field\": \"country\", \"include\": [1]}]");
        assertThat(browser.find(".failure").getText()).contains("This link is damaged");
        try (Served empty = new Served(folder)) {
            browser.open(empty.server.address(), "explore");
            assertThat(browser.find(".notice").getText()).contains("no tables yet");
            empty.add("first.csv", "a\nx\ny\n");
            eventually(() -> assertThat(browser.texts(".label")).containsExactly("x", "y"));
        }
    }
}
