package dev.porthole.conformance.grid;

import static dev.porthole.Porthole.expect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Bytes;
import dev.porthole.port.capture.Download;
import dev.porthole.port.network.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A hub with two nodes of one slot each. Starting it is slow, so the tests share it, and the one that kills is last. */
@Tag("ci")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GridTest {
    private static final List<String> NODES = List.of("a", "b");

    @TempDir
    static Path directory;

    private static LoopbackGrid grid;
    private static Site site;
    private static Settings settings;
    private static Porthole porthole;

    @BeforeAll
    static void start() throws IOException {
        site = Site.start();
        grid = LoopbackGrid.start(directory, NODES.toArray(String[]::new));
        settings = Settings.defaults()
                .with(Settings.BACKEND, "devtools")
                .with(Settings.GRID, grid.url())
                .with(Settings.BASE_URL, site.url("/"))
                .with(Settings.TIMEOUT, Duration.ofSeconds(20));
        porthole = Porthole.start(settings);
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable started : Arrays.asList(porthole, grid, site)) {
            if (started != null) {
                started.close();
            }
        }
    }

    @Test
    void sessionsAreSpreadOverTheNodesAndOneThatIsGrantedTooLateIsGivenBack() {
        try (Browser first = porthole.newBrowser();
                Browser second = porthole.newBrowser()) {
            assertThat(List.of(nodeOf(first), nodeOf(second))).containsExactlyInAnyOrderElementsOf(NODES);

            Duration brief = Duration.ofMillis(500);
            Settings shortTimeoutPage = settings.with(Settings.TIMEOUT, brief).with(Settings.LOAD_TIMEOUT, brief);
            var failure = assertThrows(PortholeException.class, () -> porthole.newBrowser(shortTimeoutPage));

            assertThat(failure.code()).isEqualTo(ErrorCode.NO_BROWSER);
            assertThat(failure).hasMessageContaining("no free chrome");
        }
        // The abandoned request is ahead of these in the hub's queue, so both get a slot only if it was given back.
        try (Browser first = porthole.newBrowser();
                Browser second = porthole.newBrowser()) {
            assertThat(first.id()).isNotEqualTo(second.id());
        }
        awaitNoSessions();
    }

    @Test
    void filesTravelToTheNodeAndBack() throws IOException {
        byte[] content = new byte[2_000_000];
        new Random(1).nextBytes(content);
        var attachment = Map.of("content-disposition", "attachment; filename=orders.bin");
        site.route("/download", hit -> new Reply(200, attachment, Bytes.of(content)));
        Path upload = Files.writeString(directory.resolve("two words.png"), "Sent from afar");
        try (Browser browser = porthole.newBrowser()) {
            Page page = browser.page();
            page.open("/choices.html");
            page.field("Photos").upload(upload);
            // A browser that had been given the path of the original could no longer read it.
            Files.delete(upload);

            assertThat(page.field("Photos")
                            .evaluate("async input => input.files[0].name + await input.files[0].text()"))
                    .isEqualTo("two words.pngSent from afar");

            page.open("/controls.html");
            page.link("Export").click();
            Download download = browser.download();

            assertThat(download.name()).isEqualTo("orders.bin");
            assertThat(download.file()).hasBinaryContent(content);
        }
    }

    @Test
    void closingGivesBackASessionThatWasLeftOpen() {
        try (Porthole brief = Porthole.start(settings)) {
            String node = nodeOf(brief.newBrowser());
            assertThat(grid.sessionsOn(node)).isOne();
        }
        awaitNoSessions();
    }

    @Test
    void thePlaywrightBackendReachesTheGridToo() {
        try (Porthole other = Porthole.start(settings.with(Settings.BACKEND, "playwright"));
                Browser browser = other.newBrowser()) {
            assertThat(nodeOf(browser)).isIn(NODES);
        }
        awaitNoSessions();
    }

    @Test
    void aWrongPasswordIsRefusedAndNotShown() {
        Settings wrong = settings.with(Settings.GRID, grid.url().replace("@", "-mistyped@"));

        var failure = assertThrows(PortholeException.class, () -> {
            try (Porthole refused = Porthole.start(wrong)) {
                refused.newBrowser();
            }
        });

        assertThat(failure.code()).isEqualTo(ErrorCode.NO_BROWSER);
        assertThat(failure).hasMessageContaining("401").hasMessageNotContaining("mistyped");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aScenarioWhoseNodeDiesRunsAgainOnTheOtherAndNoneIsLost() throws IOException, URISyntaxException {
        var victim = new AtomicReference<String>();
        site.route("/round", hit -> {
            if (hit.parameter("n", "").equals("2") && victim.compareAndSet(null, hit.header("user-agent"))) {
                grid.kill(victim.get());
            }
            return Reply.text("text/plain", "Round " + hit.parameter("n", ""));
        });
        Path feature = Path.of(GridTest.class.getResource("rounds.feature").toURI());
        Path out = directory.resolve("report");
        var console = new ByteArrayOutputStream();

        try (var runner = new FeatureRunner(
                settings.with(Settings.WORKERS, 2).with(Settings.OUT, out),
                Set.of(),
                new PrintStream(console, true, UTF_8))) {
            assertThat(runner.run(List.of(feature.toString())))
                    .as(() -> console.toString(UTF_8))
                    .isTrue();
        }

        String survivor = NODES.get(1 - NODES.indexOf(victim.get()));
        assertThat(site.hits("/round"))
                .extracting(hit -> hit.parameter("n", ""))
                .containsExactlyInAnyOrder("1", "2", "2", "3", "4");
        assertThat(site.hits("/round"))
                .filteredOn(hit -> hit.parameter("n", "").equals("2"))
                .extracting(hit -> hit.header("user-agent"))
                .containsExactly(victim.get(), survivor);
        assertThat(Files.readString(out.resolve("junit.xml")))
                .contains("tests=\"4\"", "failures=\"0\"", "The Grid node was lost. The scenario ran again.");
        grid.await("a free node", () -> grid.sessionsOn(survivor) == 0);
    }

    private static String nodeOf(Browser browser) {
        Page page = browser.page();
        page.open("/first.html");
        expect(page.heading("First")).toBeVisible();
        return String.valueOf(page.evaluate("navigator.userAgent"));
    }

    private static void awaitNoSessions() {
        grid.await("free nodes", () -> NODES.stream().allMatch(node -> grid.sessionsOn(node) == 0));
    }
}
