package dev.porthole.conformance.faults;

import static dev.porthole.ErrorCode.DIALOG_OPEN;
import static dev.porthole.ErrorCode.NAVIGATION_FAILED;
import static dev.porthole.ErrorCode.NO_SUCH_TAB;
import static dev.porthole.ErrorCode.TIMEOUT;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.ChosenChromium;
import dev.porthole.conformance.internal.Site;
import dev.porthole.conformance.site.UntrustedSite;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Readiness;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A page that will not behave fails its own scenario, for its own reason, and never the next one. */
class UnrulyPagesTest {
    @Nested
    class OverThePipe extends Direct {
        OverThePipe() {
            super(on("devtools"));
        }
    }

    @Nested
    @Tag("ci")
    class OverThePipeToTheFullBrowser extends Direct {
        OverThePipeToTheFullBrowser() {
            super(ChosenChromium.fullBrowser());
        }
    }

    abstract static class Direct extends Contract {
        Direct(Settings settings) {
            super(settings);
        }

        @Test
        @Tag("ci")
        void anUntrustedCertificateIsNamedAndTheTabGoesOn(@TempDir Path keys)
                throws IOException, GeneralSecurityException {
            try (var untrusted = new UntrustedSite(keys)) {
                assertThat(fails("a certificate", NAVIGATION_FAILED, () -> page.open(untrusted.url())))
                        .hasMessageContaining("ERR_CERT");
            }

            assertThat(page.open(Rig.TILL).status()).isEqualTo(200);
        }
    }

    @Nested
    @Tag("ci")
    class OverTheWebSocket extends Contract {
        OverTheWebSocket() {
            super(on("extension"));
        }

        @Test
        @Tag("ci")
        void anUntrustedCertificateIsNamedAndSoIsTheWarningThatHoldsTheTab(@TempDir Path keys)
                throws IOException, GeneralSecurityException {
            try (var untrusted = new UntrustedSite(keys)) {
                assertThat(fails("a certificate", NAVIGATION_FAILED, () -> page.open(untrusted.url())))
                        .hasMessageContaining("ERR_CERT");
            }

            assertThat(fails("its warning", NAVIGATION_FAILED, () -> page.open(Rig.TILL)))
                    .hasMessageContaining("Open a new tab");
            assertThat(page.browser().newPage().open(Rig.TILL).status()).isEqualTo(200);
        }
    }

    /** It differs from the first only in its transport. */
    @Nested
    @Tag("long")
    class OverNativeMessaging extends Contract {
        OverNativeMessaging() {
            super(on("native"));
        }
    }

    @Nested
    @Tag("ci")
    class ThroughPlaywright extends Contract {
        ThroughPlaywright() {
            super(on("playwright"));
        }
    }

    private static Settings on(String backend) {
        return Settings.load().with(Settings.BACKEND, backend);
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    abstract static class Contract {
        private static final Duration BRIEFLY = Duration.ofMillis(300);

        private final Settings settings;
        private final String backend;
        private Rig rig;
        private Site site;
        Page page;
        private Page shortTimeoutPage;

        Contract(Settings settings) {
            this.settings = settings;
            backend = settings.get(Settings.BACKEND);
        }

        @BeforeAll
        void launch() {
            rig = new Rig(settings);
            goToTheTill();
        }

        @AfterAll
        void quit() {
            rig.close();
            site.close();
        }

        /** The session that proves it serves the next test. */
        @AfterEach
        void theNextScenarioWorks() {
            Rig.timed("  closing", page.browser()::close);
            site.close();
            Rig.timed("  the next scenario", this::goToTheTill);
        }

        @Test
        void aLoopTimesOut() {
            var click = Rig.failureOf(() -> page.button("Loop").click());
            Rig.await("the loop begins", () -> !site.hits("/say").isEmpty());

            assertThat(fails("a loop", TIMEOUT, shortTimeoutPage::text)).hasMessageContaining("A script of its own");

            page.close();
            click.handle((failure, passed) -> true).join();
            assertThat(site.hits("/say")).as("clicks").hasSize(1);
        }

        @Test
        @Tag("ci")
        void aFloodOfConsoleMessagesWithoutEndTimesOut() {
            page.evaluate("void setTimeout(() => flood.click())");
            Rig.await("the flood begins", () -> !site.hits("/say").isEmpty());

            fails("a flood", TIMEOUT, page.withTimeout(Duration.ofSeconds(1))::text);
        }

        @Test
        void dialogsWithoutEndAreQuoted() {
            page.button("Nag").click();
            page.acceptDialog();
            page.awaitDialog();

            assertThat(fails("dialogs", DIALOG_OPEN, page::text)).hasMessageContaining("\"Again\"");
        }

        @Test
        void aPageThatNeverFinishesLoadingCanBeUsedAndFailsOnlyAWaitForItsLoad() {
            page.evaluate("void setTimeout(() => location.search = '?unfinished')");
            Rig.await("the picture is asked for", () -> !site.hits("/held").isEmpty());
            expect(page.heading("Till")).toBeVisible();

            String url = page.reload().url();
            fails("an endless load", TIMEOUT, () -> shortTimeoutPage.open(url, Navigate.UNTIL.is(Readiness.LOADED)));
        }

        @Test
        void aServerThatNeverAnswersIsNamed() {
            assertThat(fails("a silent server", TIMEOUT, () -> shortTimeoutPage.open("/held")))
                    .hasMessageContaining("The server did not answer");
        }

        @Test
        void aTabThatClosesEndsTheWaitInIt() {
            page.button("Receipt").click();
            Page receipt = page.browser().awaitNewPage();
            expect(receipt.heading("Till")).toBeVisible();
            var wait = Rig.failureOf(() -> expect(receipt).toContainText("Never"));

            site.release();

            assertThat(Rig.timed(backend + ", a closed tab", wait::join).code()).isEqualTo(NO_SUCH_TAB);
            expect(page.heading("Till")).toBeVisible();
        }

        private void goToTheTill() {
            site = Site.start();
            page = rig.atTheTill(site);
            shortTimeoutPage = page.withTimeout(BRIEFLY);
            page.withTimeout(Rig.TIMEOUT).heading("Till").click();
        }

        PortholeException fails(String fault, ErrorCode code, Runnable call) {
            PortholeException failure =
                    Rig.timed(backend + ", " + fault, () -> Rig.failureOf(call).join());
            assertThat(failure.code()).as(failure.getMessage()).isEqualTo(code);
            return failure;
        }
    }
}
