package dev.porthole.benchmarks;

import static dev.porthole.Porthole.expect;

import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Porthole on one backend. */
final class PortholeTool implements MeasuredTool {
    private final Porthole porthole;
    private final Page page;

    PortholeTool(String backend, Path browser, String url) {
        porthole = Porthole.start(
                Settings.defaults().with(Settings.BACKEND, backend).with(Settings.BROWSER_PATH, browser));
        page = porthole.newBrowser().page();
        page.open(url);
    }

    @Override
    public String name() {
        return "Porthole, `" + porthole.settings().get(Settings.BACKEND) + "`";
    }

    @Override
    public void click(String button) {
        page.button(button).click();
    }

    @Override
    public void fill(String label, String text) {
        page.field(label).fill(text);
    }

    @Override
    public void awaitText(String text) {
        expect(page).toContainText(text);
    }

    @Override
    public String textOfButton(String name) {
        return page.button(name).text();
    }

    @Override
    public String snapshot() {
        return page.withTimeout(Duration.ofSeconds(30)).snapshot();
    }

    @Override
    public @Nullable Object evaluate(String expression) {
        return page.evaluate(expression);
    }

    @Override
    public void close() {
        porthole.close();
    }
}
