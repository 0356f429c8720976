package dev.porthole.engine.shared.browsers;

import java.util.Optional;
import java.util.regex.Pattern;

/** The fix for a browser that did not start because of the machine, so that another would fail likewise. */
final class StartAdvice {
    private static final Pattern NO_SANDBOX = Pattern.compile(
            "No usable sandbox|SUID sandbox helper|setuid sandbox|Failed to move to new namespace|sandboxing failed|sandbox/linux/services/credentials");
    private static final Pattern NO_DISPLAY = Pattern.compile("Missing X server|XServer|no DISPLAY");

    private StartAdvice() {}

    /** @param said what the browsers wrote as they ended */
    static Optional<String> of(String said) {
        if (NO_SANDBOX.matcher(said).find()) {
            return Optional.of("The browser's sandbox does not work on this machine. If you trust the pages under test,"
                    + " set sandbox=false. To keep the sandbox, allow user namespaces, or install Google Chrome or the"
                    + " package chromium-sandbox.");
        }
        if (NO_DISPLAY.matcher(said).find()) {
            return Optional.of("There is no display for a window. Leave out headed, or run under xvfb-run.");
        }
        return Optional.empty();
    }
}
