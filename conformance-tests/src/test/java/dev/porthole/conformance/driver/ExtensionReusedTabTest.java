package dev.porthole.conformance.driver;

import dev.porthole.Settings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same through the extension, and so on the full browser, which also remembers a refused permission. */
@Tag("ci")
class ExtensionReusedTabTest extends ReusedTabTest {
    @Override
    Settings settings() {
        return Settings.defaults().with(Settings.BACKEND, "extension");
    }

    @Test
    void aPermissionThatThePageAskedForEndsTheContext() {
        page.evaluate("new Promise(done => navigator.geolocation.getCurrentPosition(() => done(), () => done()))");
        endsTheContext("navigator.permissions.query({name: 'geolocation'}).then(it => it.state !== 'prompt')");
    }
}
