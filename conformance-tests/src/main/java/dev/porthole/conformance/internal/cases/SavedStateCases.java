package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.FILE_ERROR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.storage.LoadState;
import java.nio.file.Path;
import java.util.Map;

/** What a saved state holds besides cookies and web storage, and where it goes when it is loaded. */
final class SavedStateCases extends Cases {
    private static final String MINA = "Mina 0 bigint true 1,255 admin me.png pixels HMAC Buy tea";

    private Path signInAndSave(String thenAt) {
        needs(Capability.of(LoadState.class));
        visit("/databases.html").evaluate("signIn()");
        page.open(thenAt);
        Path state = file("state.json", "");
        browser.saveState(state);
        return state;
    }

    @Case
    void theDatabasesOfAnOriginThatWasLeftReachAnotherSession() {
        Browser next = anotherBrowser();
        next.loadState(signInAndSave(site.otherUrl("/first.html")));

        next.page().open("/databases.html");
        assertThat(next.page().evaluate("whoIsIn()")).isEqualTo(MINA);
    }

    @Case
    void recordsAreAddedToADatabaseThatThePageHasOpen() {
        Path state = signInAndSave("/databases.html");
        assertThat(page.evaluate("forget().then(whoIsIn)")).isEqualTo("nobody");

        browser.loadState(state);

        assertThat(page.evaluate("whoIsIn()")).isEqualTo(MINA);
    }

    @Case
    void aDatabaseThatCannotBeUpgradedFailsTheLoad() {
        visit("/databases.html").evaluate("whoIsIn()");
        String origin =
                "{'origin': '" + site.url("") + "', 'indexedDB': [{'name': 'auth', 'version': 4, 'stores': []}]}";
        Path state = file("state.json", ("{'origins': [" + origin + "]}").replace('\'', '"'));

        assertThat(fails(FILE_ERROR, () -> browser.loadState(state)))
                .hasMessageContaining("\"auth\": an open tab is using an older version");
    }

    @Case
    void storageFollowsTheBaseUrlToAnotherPort() {
        visit("/first.html").evaluate("localStorage.user = 'ada'; sessionStorage.step = '2';");
        Path state = signInAndSave("/first.html");

        try (Site nextRun = Site.start()) {
            Browser next = anotherBrowser(settings -> settings.with(Settings.BASE_URL, nextRun.url("/")));
            next.loadState(state);
            Page there = next.page();

            there.open("/second.html");
            assertThat(there.evaluate("storedAtStart")).isEqualTo(Map.of("user", "ada", "step", "2"));
            there.open("/databases.html");
            assertThat(there.evaluate("whoIsIn()")).isEqualTo(MINA);
        }
    }
}
