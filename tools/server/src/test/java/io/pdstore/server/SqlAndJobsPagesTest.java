package io.pdstore.server;

import static io.pdstore.server.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.JobInfo;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@ExtendWith(InBrowser.class)
class SqlAndJobsPagesTest {
    private static final String RUN = Keys.chord(Keys.CONTROL, Keys.ENTER);
    private static final String SELECT_ALL = Keys.chord(Keys.CONTROL, "a");

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static Served served;

    @BeforeAll
    static void serve(Browser shared) throws IOException {
        browser = shared;
        served = new Served(folder).addEvents();
    }

    @AfterAll
    static void stop() {
        if (served != null) served.close();
    }

    private static List<List<String>> grid() {
        return browser.read(".grid tbody tr", "[...element.cells].map((cell) => cell.textContent)");
    }

    @Test
    void runsExplainsAndDownloads() throws IOException {
        String sql = "select account_id, count(*) from events group by 1 order by 1";
        browser.open(served.server.address(), "sql");
        browser.type("textarea", sql, RUN);
        assertThat(grid()).isEqualTo(served.rows(sql));
        browser.click(".sql-page .primary + button");
        assertThat(browser.texts(".plan-node")).anyMatch(node -> node.contains("events"));
        assertThat(browser.texts(".plan-costs")).anyMatch(costs -> costs.contains(" ms"));
        assertThat(browser.texts(".stages tbody tr")).isNotEmpty();
        browser.back();
        assertThat(grid()).isEqualTo(served.rows(sql));

        browser.type("textarea", SELECT_ALL, "select price from events", RUN);
        assertThat(browser.texts(".output h2")).containsExactly("First 1,000 rows");
        browser.click("[aria-label$=CSV]");
        assertThat(browser.takeDownload("result.csv")).hasLineCount(20_001);
    }

    @Test
    void marksAnErrorAtItsPlace() {
        for (String show : List.of("rows", "plan")) {
            browser.open(served.server.address(), "sql", "sql", "SELECT '😀',\n  cuntry FROM events", "show", show);
            assertThat(browser.texts(".fault mark")).containsExactly("cuntry");
            assertThat(browser.find(".failure").getText()).contains("LINE 2", "country");
        }
    }

    @Test
    void listsCancelsAndComparesJobs() throws IOException {
        served.rows("SELECT count(*) FROM events WHERE country = '<b>'");
        JobInfo quick = served.database.jobs().list(1).getFirst();
        try (Socket _ = served.open(Served.rawQuery(Served.ENDLESS))) {
            eventually(() -> assertThat(served.activeJobs()).hasSize(1));
            String slow = served.activeJobs().getFirst().id();
            browser.open(served.server.address(), "jobs");
            assertThat(browser.texts("[data-job='" + quick.id() + "'] .statement"))
                    .containsExactly(quick.sql());
            eventually(() -> assertThat(browser.texts(".legend .key")).contains("http"));
            browser.activate("[data-job='" + slow + "'] .cancel");
            eventually(() -> assertThat(browser.texts("[data-job='" + slow + "'] .state"))
                    .containsExactly("cancelled"));

            browser.activate("[data-job='" + quick.id() + "'] input");
            eventually(() -> assertThat(browser.texts("input[checked]")).hasSize(1));
            browser.activate("[data-job='" + slow + "'] input");
            eventually(() -> assertThat(browser.texts(".diagnosis"))
                    .containsExactly(
                            served.database.jobs().compare(slow, quick.id()).summary()));
            assertThat(browser.texts(".side-by-side pre")).containsExactly(Served.ENDLESS, quick.sql());
        }
    }

    @Test
    void asksForTheToken() {
        String token = "0123456789abcdef";
        try (Served guarded = new Served(
                folder, new ServerOptions(InetAddress.getLoopbackAddress(), 0, token, Duration.ofMinutes(1)))) {
            browser.open(guarded.server.address(), "sql", "sql", "SELECT count(*) FROM events");
            browser.type("[type=password]", token, Keys.ENTER);
            assertThat(grid()).containsExactly(List.of("20000"));
        }
    }
}
