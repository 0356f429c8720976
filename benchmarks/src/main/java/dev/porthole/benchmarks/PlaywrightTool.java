package dev.porthole.benchmarks;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plain Playwright for Java. */
final class PlaywrightTool implements MeasuredTool {
    private final Playwright playwright;
    private final Page page;

    PlaywrightTool(Path browser, String url) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        page = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions().setExecutablePath(browser))
                .newPage();
        page.navigate(url);
    }

    @Override
    public String name() {
        return "Playwright for Java";
    }

    @Override
    public void click(String button) {
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button))
                .click();
    }

    @Override
    public void fill(String label, String text) {
        page.getByLabel(label).fill(text);
    }

    @Override
    public void awaitText(String text) {
        PlaywrightAssertions.assertThat(page.getByText(text)).isVisible();
    }

    @Override
    public String textOfButton(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name))
                .innerText();
    }

    @Override
    public String snapshot() {
        return page.locator("body").ariaSnapshot();
    }

    @Override
    public @Nullable Object evaluate(String expression) {
        return page.evaluate(expression);
    }

    @Override
    public void close() {
        playwright.close();
    }
}
