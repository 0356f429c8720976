package dev.porthole.benchmarks;

import java.util.Locale;

/** Whatever is measured. A table's first row is the one that the others are compared with, so the peers come first. */
enum Contender {
    PLAYWRIGHT_TEST("Playwright Test"),
    PLAYWRIGHT_REUSE("Playwright Test, `reuseContext`"),
    PLAYWRIGHT_JAVA("Playwright for Java"),
    PLAYWRIGHT_MCP("Playwright MCP"),
    PLAYWRIGHT_MCP_UNSETTLED("Playwright MCP, `--timeout-settle 0`"),
    DEVTOOLS("Porthole, `devtools`"),
    EXTENSION("Porthole, `extension`"),
    NATIVE("Porthole, `native`"),
    PLAYWRIGHT("Porthole, `playwright`"),
    LOADS("The page loads alone");

    final String title;

    Contender(String title) {
        this.title = title;
    }

    /** The backends that are measured only when they are named. They need the full browser. */
    boolean isOtherBackend() {
        return this == EXTENSION || this == NATIVE || this == PLAYWRIGHT;
    }

    /** Its name on the command line, which for Porthole is the backend's. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
