package dev.porthole.conformance;

import dev.porthole.Settings;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases that a transport can break: by the size of a message, a lost event, or the order of either. */
@Tag("ci")
class NativeTransportTest {
    static Stream<String> cases() {
        return Stream.of(
                "^Large:",
                "^Events:",
                "^Dialogs:",
                "^Tabs:",
                "^Fields: (typing|awkward text)",
                SmokeTest.firstOfEachGroup());
    }

    /** A run for each pattern, so that one which no longer finds a case fails. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("cases")
    void theCasesPass(String pattern) {
        SmokeTest.assertPass(Settings.load().with(Settings.BACKEND, "native"), pattern);
    }
}
