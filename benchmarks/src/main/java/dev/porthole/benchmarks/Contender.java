package dev.porthole.benchmarks;

import java.util.Locale;

/** Whatever is measured. A table's first row is the one that the others are compared with, so the peers come first. */
enum Contender {
    PLAYWRIGHT_TEST("Playwright Test"),
    PLAYWRIGHT_JAVA("Playwright for Java"),
    SELENIDE("Selenide"),
    PLAYWRIGHT_MCP("Playwright MCP"),
    PLAYWRIGHT_MCP_UNSETTLED("Playwright MCP, `--timeout-settle 0`"),
    DEVTOOLS("Porthole, `devtools`"),
    EXTENSION("Porthole, `extension`"),
    NATIVE("Porthole, `native`"),
    PLAYWRIGHT("Porthole, `playwright`"),
    FLOOR("The floor: DevTools, no checks");

    final String title;

    Contender(String title) {
        this.title = title;
    }

    /** Its name on the command line, which for Porthole is the backend's. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
