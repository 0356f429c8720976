package dev.porthole.conformance.driver;

import static dev.porthole.ErrorCode.DISCONNECTED;
import static dev.porthole.ErrorCode.NO_SUCH_TAB;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.Settings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same through the extension, and so on the full browser. */
@Tag("ci")
class ExtensionDriverTest extends DriverTest {
    @Override
    Settings settings() {
        return Settings.defaults().with(Settings.BACKEND, "extension");
    }

    @Test
    void aKilledExtensionIsReportedAndTheNextSessionGetsAWorkingBrowser() {
        page.open("/first.html");
        var waiting = waitIn(page);

        ownProcesses("--extension-process").forEach(ProcessHandle::destroyForcibly);

        assertThat(waiting.join()).isIn(DISCONNECTED, NO_SUCH_TAB);
        fails(DISCONNECTED, page::text);
        Page next = anotherBrowser().page();
        next.open("/second.html");
        expect(next.heading("Second")).toBeVisible();
    }
}
