package dev.porthole.conformance;

import static dev.porthole.Porthole.expect;

import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Site;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A setting of the backend's start, so no case of the suite can change it. */
class IgnoredRequestsTest {
    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "playwright"})
    void aNegativeCheckDoesNotWaitForAnIgnoredRequest(String backend) {
        Settings settings =
                Settings.load().with(Settings.BACKEND, backend).with(Settings.IGNORE_REQUESTS, List.of("**/held"));
        try (Site site = Site.start();
                Porthole porthole = Porthole.start(settings)) {
            Page page = porthole.newBrowser().page();
            page.open(site.url("/requests.html"));
            page.button("Held").click();
            expect(page).not().toContainText("Released");
            site.release();
            expect(page).toContainText("Released");
        }
    }
}
