package com.example.compatibility;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request;

import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.SoftExpectations;
import dev.porthole.junit.BaseUrl;
import dev.porthole.junit.OnEachBackend;
import dev.porthole.junit.PortholeTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

class JunitTest {
    @Test
    void testsTakeTheirPagesAndAFailureLeavesItsFiles() throws IOException {
        Outcome outcome = Outcome.of(request()
                .selectors(selectClass(Constructed.class), selectClass(Elsewhere.class), selectClass(Failing.class))
                .configurationParameter("junit.platform.reporting.output.dir", "target/porthole/published"));

        assertThat(outcome.failed()).containsOnlyKeys("missesAButton(Page)");
        assertThat(outcome.passed()).hasSize(4).contains("devtools", "playwright");
        assertThat(Files.readString(Path.of("target/porthole/junit/report.html")))
                .contains("missesAButton", "image/jpeg")
                .doesNotContain("correct-horse-battery");
        try (Stream<Path> files = Files.walk(Path.of("target/porthole"))) {
            assertThat(files).anyMatch(file -> file.endsWith("screenshot.jpg"));
        }
    }

    @PortholeTest
    static class Constructed {
        private final Page constructed;

        Constructed(Page page) {
            constructed = page;
        }

        @Test
        void sharesTheConstructorsPage(Page page, SoftExpectations soft) {
            constructed.open("/");
            soft.expect(page.heading("Welcome")).toBeVisible();
        }
    }

    @PortholeTest
    static class Elsewhere {
        @BaseUrl
        private final String url = OtherApplication.url();

        @Test
        void startsFromItsOwnUrl(Page page) {
            page.open("/");
            expect(page).toContainText("Another application");
        }

        @OnEachBackend
        void runsOnTheBackendInItsName(Page page, TestInfo test) {
            startsFromItsOwnUrl(page);
            assertThat(page.browser().settings().get(Settings.BACKEND)).isEqualTo(test.getDisplayName());
        }
    }

    @PortholeTest
    static class Failing {
        @Test
        void missesAButton(Page page) {
            page.open("/");
            page.field("Password").fill("correct-horse-battery");
            page.button("Leave").withTimeout(Duration.ofMillis(100)).click();
        }
    }
}
