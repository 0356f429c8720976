package dev.porthole.playwright.internal.driver;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.List;

/** The releases of Playwright whose protocol and internals this backend knows. */
final class PlaywrightRelease {
    static final String NEWEST = "1.64";

    private static final List<String> KNOWN = List.of("1.62", "1.63", NEWEST);

    private PlaywrightRelease() {}

    /** Returns the version, or refuses it with the ways out. */
    static String require(String version) {
        if (KNOWN.stream().noneMatch(release -> version.startsWith(release + "."))) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The playwright backend works with Playwright " + KNOWN.get(0) + " to " + NEWEST
                            + ", and the class path has " + version + ". Set the version of"
                            + " com.microsoft.playwright:playwright to " + NEWEST + ".0. Or keep yours, add"
                            + " porthole-adapter-devtools and set backend=devtools, which drives Chromium without"
                            + " Playwright.");
        }
        return version;
    }
}
