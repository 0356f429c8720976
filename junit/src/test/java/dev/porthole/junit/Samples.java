package dev.porthole.junit;

import static dev.porthole.Porthole.expect;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.SoftExpectations;
import dev.porthole.Text;
import dev.porthole.app.Api;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Tests as a user would write them, some failing on purpose. {@link PortholeExtensionTest} runs them. */
final class Samples {
    static final String PASSWORD = "correct-horse-battery";
    private static final String SITE = "serve=src/test/resources/site";
    private static final Duration BRIEFLY = Duration.ofMillis(100);

    private Samples() {}

    @PortholeTest(settings = SITE)
    static class Lifecycle {
        private final Page constructed;

        Lifecycle(Page page) {
            constructed = page;
        }

        @BeforeEach
        void visit(Page page) {
            page.open("/");
        }

        @RepeatedTest(2)
        void startsClean(Browser browser) {
            expect(constructed.heading("Visit 1")).toBeVisible();
            browser.page().reload();
        }

        @AfterEach
        void seesWhatTheTestDid(Page page) {
            expect(page.heading("Visit 2")).toBeVisible();
        }
    }

    @PortholeTest(settings = SITE)
    @Execution(ExecutionMode.CONCURRENT)
    static class Parallel {
        private static final CyclicBarrier both = new CyclicBarrier(2);

        @RepeatedTest(2)
        void sharesNothing(Page page) throws Exception {
            page.open("/");
            both.await(30, SECONDS);
            page.reload();
            expect(page.heading("Visit 2")).toBeVisible();
        }
    }

    @PortholeTest(settings = SITE)
    static class Failing {
        @Test
        void missesAButton(Page page) {
            page.open("/");
            page.field("Password").fill(Text.secret(PASSWORD));
            page.button("Leave").withTimeout(BRIEFLY).click();
        }
    }

    @PortholeTest(settings = SITE)
    static class Soft {
        @Test
        void missesTwoThings(Page page, SoftExpectations soft) {
            page.open("/");
            soft.expect(page.withTimeout(BRIEFLY)).toHaveTitle("Departures");
            soft.expect(page).toHaveTitle("Visits");
            soft.expect(page.heading("Visit 7").withTimeout(BRIEFLY)).toBeVisible();
        }
    }

    @PortholeTest(settings = SITE)
    static class Flaky {
        private static final AtomicInteger attempts = new AtomicInteger();

        @Test
        void passesEverySecondTime(Page page) {
            page.open("/");
            expect(page.heading("Visit 1")).toBeVisible();
            assertThat(attempts.incrementAndGet()).isEven();
        }
    }

    @PortholeTest(settings = SITE)
    static class Aborted {
        @Test
        void givesUp(Page page) {
            page.open("/");
            Assumptions.abort();
        }
    }

    @PortholeTest(settings = SITE)
    static class Backends {
        @OnEachBackend
        void runsOnTheOneInItsName(Page page, TestInfo test) {
            page.open("/");
            expect(page.heading("Visit 1")).toBeVisible();
            assertThat(page.browser().settings().get(Settings.BACKEND)).isEqualTo(test.getDisplayName());
        }
    }

    @PortholeTest(settings = {SITE, "timeout=7s", "load-timeout=40s"})
    static class Overrides {
        @Nested
        class Inner {
            @Test
            @PortholeTest(settings = {"timeout=9s", "base-url=http://localhost/shop"})
            void takesTheNearest(Browser browser) {
                assertThat(browser.settings().get(Settings.TIMEOUT)).hasSeconds(9);
                assertThat(browser.settings().get(Settings.LOAD_TIMEOUT)).hasSeconds(40);
                assertThat(browser.resolve("/cart")).isEqualTo("http://localhost/shop/cart");
            }
        }
    }

    @PortholeTest
    static class UrlInCode {
        private int port;

        @BeforeEach
        void start() {
            port = 4321;
        }

        @BaseUrl
        URI url() {
            return URI.create("http://localhost:" + port + "/shop");
        }

        @Nested
        class Inner {
            @Test
            void takesItFromTheEnclosingInstance(Browser browser) {
                assertThat(browser.resolve("/cart")).isEqualTo("http://localhost:4321/shop/cart");
            }

            @Test
            @PortholeTest(settings = "base-url=http://localhost/admin")
            void prefersTheAnnotation(Browser browser) {
                assertThat(browser.resolve("/cart")).isEqualTo("http://localhost/admin/cart");
            }
        }
    }

    @PortholeTest(settings = SITE)
    static class CleaningUp {
        static final List<String> CLEANED = new CopyOnWriteArrayList<>();

        @Test
        void fails(Browser browser, Api api) {
            Page grace = browser.user("Grace").page();
            grace.open("/");
            browser.atTheEnd(() -> CLEANED.add(api.send("GET", "/").status() + " at " + grace.url()));
            throw new AssertionError("Its own failure");
        }

        @Test
        void passes(Browser browser, Api api) {
            browser.atTheEnd(() -> api.send("GET", "/missing"));
        }
    }

    @PortholeTest(settings = {"start=echo No database&& exit 3", "base-url=http://127.0.0.1:1"})
    static class NotStarting {
        @Test
        void needsTheApplication(Page page) {
            page.open("/");
        }
    }

    @PortholeTest
    static class UrlNotYetKnown {
        @BaseUrl
        String url;

        @Test
        void neverRuns(Page page) {}
    }

    @PortholeTest
    static class TooEarly {
        @BeforeAll
        static void signIn(Page page) {}

        @Test
        void neverRuns() {}
    }

    static class BadSettings {
        @Test
        @PortholeTest(settings = "timeuot=2s")
        void misspelt(Page page) {}

        @Test
        @PortholeTest(settings = "headed")
        void withoutAValue(Page page) {}

        @OnEachBackend("playwright")
        void withoutItsAdapter(Page page) {}
    }
}
