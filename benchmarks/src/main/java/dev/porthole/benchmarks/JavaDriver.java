package dev.porthole.benchmarks;

import dev.porthole.Browser;
import dev.porthole.Page;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Porthole's Java API. */
class JavaDriver implements CommandDriver {
    private final Page page;

    JavaDriver(Browser browser) {
        page = browser.followingPage();
    }

    @Override
    public void open(String url) {
        page.withTimeout(Duration.ofMinutes(1)).open(url);
    }

    @Override
    public Optional<Supplier<@Nullable Object>> prepare(CommandRow row, int run) {
        return Optional.ofNullable(row.java).map(call -> () -> call.apply(page, run));
    }

    @Override
    public String evaluate(String function) {
        return String.valueOf(page.evaluate(function));
    }

    @Override
    public void close() {
        page.browser().close();
    }
}
