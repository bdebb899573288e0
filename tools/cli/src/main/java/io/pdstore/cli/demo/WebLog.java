package io.pdstore.cli.demo;

import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** A month of a web log with skewed, correlated columns, and its users and sites, as CSV. The same size gives the same bytes. */
public final class WebLog {
    private static final int SITES = 2_000;
    private static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 1);
    private static final int DAYS = 30;
    private static final List<String> COUNTRIES =
            words("US IN DE BR GB JP FR MX ID CA IT ES KR NL PL TR AU SE CH NG ZA AR VN NO");
    private static final List<String> SYSTEMS = words("Android Windows iOS macOS Linux");
    private static final List<String> BROWSERS = words("Chrome Safari Firefox Edge Opera Brave");
    private static final List<String> SECTIONS = words("products news search blog help cart account");
    private static final List<String> FAILURES = words("404 304 302 500 403 429 503");
    private static final List<String> TOPICS = words("weather recipes flights café 天気 новости");
    private static final List<String> PLANS = words("free trial basic pro enterprise");
    private static final List<String> CATEGORIES = words("shop news video travel finance games");

    private record Visit(long id, int site, String visitor) {}

    private final int rows;
    private final int users;

    public WebLog(int rows) {
        this.rows = rows;
        this.users = 10 + rows / 8;
    }

    public List<CsvTable> tables() {
        return List.of(
                new CsvTable("events", words("country site ts"), this::writeEvents),
                new CsvTable("users", List.of(), this::writeUsers),
                new CsvTable("sites", List.of(), WebLog::writeSites));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    /** In time order, with the events of many visits interleaved. */
    private void writeEvents(Writer out) throws IOException {
        out.write(
                "ts,event_id,visit_id,site,user_key,country,city,device,os,browser,user_agent,is_bot,status,url,referrer,search_query,latency_ms,bytes,revenue\n");
        Draws draws = new Draws("events", 0);
        Visit[] visits = new Visit[Math.clamp(rows / 100, 1, 300)];
        Arrays.setAll(visits, _ -> visit(draws));
        for (int row = 0; row < rows; row++) {
            int slot = draws.below(visits.length);
            if (draws.oneIn(6)) visits[slot] = visit(draws);
            Visit visit = visits[slot];
            String time = Instant.ofEpochSecond(FIRST_DAY.toEpochDay() * 86_400 + secondOf(row))
                    .toString();
            String status = draws.oneIn(9) ? draws.skewed(FAILURES) : "200";
            out.write(time.substring(0, 10) + " " + time.substring(11, 19)
                    + "," + draws.id() + "," + visit.id + "," + site(visit.site) + "," + visit.visitor + "," + status
                    + "," + url(visit.site, draws)
                    + "," + (draws.oneIn(2) ? "" : url(draws.oneIn(3) ? draws.skewed(SITES) : visit.site, draws))
                    + "," + (draws.oneIn(5) ? search(draws) : "")
                    + "," + draws.around(status.startsWith("5") ? 700 : 80) + "," + draws.around(9_000)
                    + "," + (draws.oneIn(40) ? draws.below(30_000) / 100.0 : 0.0) + "\n");
        }
    }

    /** An even clock, bent so that evenings are busier than nights and weekends quieter than weekdays. */
    private long secondOf(int row) {
        double days = (double) row * DAYS / rows;
        days += 0.25 * StrictMath.sin(days * Math.TAU / 7) / (Math.TAU / 7);
        days += 0.45 * (1 - StrictMath.cos(days * Math.TAU)) / Math.TAU;
        return (long) (days * 86_400);
    }

    private void writeUsers(Writer out) throws IOException {
        out.write("user_key,plan,signed_up,age\n");
        Draws draws = new Draws("users", 0);
        for (int user = 0; user < users; user++) {
            out.write(userKey(user) + "," + draws.skewed(PLANS) + "," + FIRST_DAY.minusDays(draws.below(1_500)) + ","
                    + (draws.oneIn(7) ? "" : 18 + draws.below(55)) + "\n");
        }
    }

    private static void writeSites(Writer out) throws IOException {
        out.write("site,category,owner\n");
        Draws draws = new Draws("sites", 0);
        for (int site = 0; site < SITES; site++)
            out.write(site(site) + "," + draws.skewed(CATEGORIES) + "," + Draws.word(draws.skewed(500)) + "\n");
    }

    private Visit visit(Draws draws) {
        int user = draws.oneIn(4) ? draws.skewed(users) : draws.below(users);
        Draws traits = new Draws("user", user);
        int country = traits.skewed(COUNTRIES.size());
        String system = traits.skewed(SYSTEMS);
        String browser = traits.skewed(BROWSERS);
        String device =
                !system.equals("Android") && !system.equals("iOS") ? "desktop" : traits.oneIn(6) ? "tablet" : "phone";
        String agent =
                "\"Mozilla/5.0 (" + system + " " + (16 - traits.skewed(7)) + ") AppleWebKit/537.36 (KHTML, like Gecko) "
                        + browser + "/" + (130 - traits.skewed(50)) + "." + traits.skewed(20) + "\"";
        String city = Draws.word(country * 300 + traits.skewed(300));
        String visitor = String.join(
                ",",
                userKey(user),
                COUNTRIES.get(country),
                city,
                device,
                system,
                browser,
                agent,
                String.valueOf(traits.oneIn(25)));
        // Half of all visits go to sites that are popular in the visitor's country only.
        return new Visit(draws.id(), (draws.skewed(SITES) + (draws.oneIn(2) ? country * 83 : 0)) % SITES, visitor);
    }

    private static String userKey(int user) {
        Draws traits = new Draws("key", user);
        StringBuilder key = new StringBuilder("u");
        for (int part = 0; part < 3; part++) key.append(HexFormat.of().toHexDigits(traits.id()));
        return key.toString();
    }

    private static String site(int site) {
        return Draws.word(site * 41) + ".example";
    }

    private static String url(int site, Draws draws) {
        int page = draws.skewed(100_000);
        Draws traits = new Draws("page", (long) site << 32 | page);
        String path = page == 0
                ? ""
                : traits.skewed(SECTIONS) + "/" + Draws.word(traits.skewed(200)) + "/"
                        + Draws.word(traits.below(40_000)) + "-" + Draws.word(traits.skewed(40_000)) + "-" + page;
        return "https://" + site(site) + "/" + path;
    }

    private static String search(Draws draws) {
        return draws.skewed(TOPICS) + (draws.oneIn(4) ? "" : " " + Draws.word(draws.skewed(500_000)));
    }
}
