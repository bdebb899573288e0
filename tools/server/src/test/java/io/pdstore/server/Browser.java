package io.pdstore.server;

import static io.pdstore.server.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium. Each action returns once the page has finished drawing. */
final class Browser implements AutoCloseable {
    /** Selenium warns that it has no DevTools classes for this Chromium; these tests need none. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final Path downloads =
            Path.of("target", "downloads-" + System.nanoTime()).toAbsolutePath();

    static boolean isInstalled() {
        return onPath("chromium") != null && onPath("chromedriver") != null;
    }

    Browser() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--window-size=1400,1400");
        if (System.getProperty("user.name").equals("root")) options.addArguments("--no-sandbox");
        options.setScriptTimeout(Eventually.PATIENCE);
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElse(null);
    }

    /** The parameters are names and values in turn. */
    void open(URI server, String page, String... parameters) {
        StringJoiner address = new StringJoiner("&", server + "#" + page + "?", "");
        for (int i = 0; i < parameters.length; i += 2)
            address.add(parameters[i] + "=" + URLEncoder.encode(parameters[i + 1], UTF_8));
        driver.get("about:blank");
        driver.get(address.toString());
        settle();
    }

    void reload() {
        driver.navigate().refresh();
        settle();
    }

    void back() {
        driver.executeAsyncScript(
                "addEventListener('hashchange', () => arguments[0](), { once: true }); history.back()");
        settle();
    }

    void settle() {
        eventually(() -> assertThat(
                        driver.executeScript(
                                "return document.querySelector('main > *:not(noscript)') && !document.querySelector('[aria-busy=true], .placeholder')"))
                .isEqualTo(true));
    }

    WebElement find(String selector) {
        eventually(() -> assertThat(texts(selector)).as(selector).isNotEmpty());
        return driver.findElement(By.cssSelector(selector));
    }

    /** Finds and clicks in one step, for what a page that polls may replace at any moment. */
    void activate(String selector) {
        eventually(() -> assertThat(driver.executeScript(
                        "const found = document.querySelector(arguments[0]); found?.click(); return !!found", selector))
                .as(selector)
                .isEqualTo(true));
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    void shiftClick(String selector) {
        new Actions(driver)
                .keyDown(Keys.SHIFT)
                .click(find(selector))
                .keyUp(Keys.SHIFT)
                .perform();
        settle();
    }

    void drag(String from, String to) {
        new Actions(driver)
                .clickAndHold(find(from))
                .moveToElement(find(to))
                .release()
                .perform();
        settle();
    }

    void type(String selector, CharSequence... keys) {
        find(selector).sendKeys(keys);
        settle();
    }

    /** Types into whatever has the focus. */
    void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
        settle();
    }

    List<String> texts(String selector) {
        return read(selector, "element.textContent");
    }

    /** The value of a JavaScript expression of {@code element}, for each element that matches. */
    @SuppressWarnings("unchecked")
    <T> List<T> read(String selector, String expression) {
        return (List<T>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((element) => " + expression + ")", selector);
    }

    String takeDownload(String name) throws IOException {
        Path file = downloads.resolve(name);
        eventually(() -> assertThat(file).isNotEmptyFile());
        String content = Files.readString(file);
        Files.delete(file);
        return content;
    }

    /** Script errors and breaches of the content security policy since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
