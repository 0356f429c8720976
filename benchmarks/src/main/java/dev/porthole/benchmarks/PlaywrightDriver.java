package dev.porthole.benchmarks;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Playwright for Java. */
final class PlaywrightDriver implements CommandDriver {
    private final Playwright playwright;
    private Page page;

    PlaywrightDriver(Path browser) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        page = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions().setExecutablePath(browser))
                .newContext()
                .newPage();
    }

    @Override
    public void open(String url) {
        page.navigate(url);
    }

    @Override
    public Optional<Supplier<@Nullable Object>> prepare(CommandRow row, int run) {
        return Optional.ofNullable(row.playwright).map(call -> () -> {
            Object result = call.apply(page, run);
            if (result instanceof Page next) {
                page = next;
            }
            return result;
        });
    }

    @Override
    public String evaluate(String function) {
        return String.valueOf(page.evaluate(function));
    }

    @Override
    public void close() {
        playwright.close();
    }
}
