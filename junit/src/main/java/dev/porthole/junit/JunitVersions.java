package dev.porthole.junit;

import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What the JUnit of the user's build can do. Porthole is compiled against 6, and runs on 5.11 and later. */
final class JunitVersions {
    /** Since 5.12. */
    static final boolean PUBLISHES_FILES = contextHas("publishDirectory", 2);

    /** Since 5.13. */
    static final boolean HAS_SESSION_STORE = contextHas("getStore", 2);

    private JunitVersions() {}

    private static boolean contextHas(String name, int parameters) {
        return Stream.of(ExtensionContext.class.getMethods())
                .anyMatch(method -> method.getName().equals(name) && method.getParameterCount() == parameters);
    }
}
