package dev.porthole.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Event;
import dev.porthole.port.network.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sessions that follow each other share no response. */
class HttpCacheIsolationTest extends WithSuccessiveSessions {
    /** Up to three contexts take turns, so each then serves twice. */
    private static final int SESSIONS = 6;

    private static final String FOR_EVER = "max-age=3600, immutable";
    private static final String LONG_AGO = "Mon, 01 Jan 2001 00:00:00 GMT";
    private static final String LOAD = """
            new Promise(done => {
              const script = Object.assign(document.createElement('script'), {src: '/numbered'});
              script.onload = script.onerror = () => done(window.number ?? 0);
              document.head.append(script);
            })""";

    private final AtomicInteger answers = new AtomicInteger();

    @BeforeEach
    void serveAnAppWithAnImmutableScript() {
        browser.close();
        String app = "<link rel=icon href=data:,><script src=/app.js></script><button>Go</button>";
        site.route("/app", hit -> Reply.text("text/html", app));
        site.route("/app.js", hit -> Reply.text("text/javascript", "0").withHeader("Cache-Control", FOR_EVER));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cache-Control|" + FOR_EVER,
                "Cache-Control|public, max-age=3600",
                "Cache-Control|private, " + FOR_EVER,
                "Cache-Control|" + FOR_EVER + "|Vary|Cookie",
                "Cache-Control|" + FOR_EVER + "|Set-Cookie|seen=1",
                "Cache-Control|no-cache|ETag|\"1\"|Set-Cookie|seen=1",
                "Cache-Control|no-cache|Last-Modified|" + LONG_AGO,
                "Last-Modified|" + LONG_AGO
            })
    void anAssetIsFetchedAnew(String headers) {
        serve("text/javascript", headers.split("\\|"));
        eachGetsItsOwn(app -> app.evaluate(LOAD));
    }

    @Test
    void dataIsFetchedAnewAndThenCachedAsEver() {
        serve("text/plain", "Cache-Control", "private, no-cache", "ETag", "\"1\"");
        String read = "fetch('/numbered', {cache: 'force-cache'}).then(r => r.text())";

        eachGetsItsOwn(app -> {
            Object first = app.evaluate(read);
            assertThat(app.evaluate(read)).isEqualTo(first);
            return first;
        });
        assertThat(site.hits("/app.js")).hasSize(SESSIONS);
    }

    @Test
    void dataWithALifetimeReachesNoLaterRequestThatIsNotPaused() {
        serve("text/javascript", "Cache-Control", "private, max-age=3600");
        inEachSession(app -> app.evaluate("fetch('/numbered').then(r => r.text())"));

        eachGetsItsOwn(app -> app.evaluate(LOAD));
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302})
    void aPageIsFetchedAnewAndSoIsARedirect(int status) {
        serve("text/html", "Cache-Control", "no-cache", "ETag", "\"1\"");
        site.route("/moved", hit -> Reply.status(status).withHeader("Location", "/numbered"));

        eachGetsItsOwn(app -> {
            app.open("/moved");
            return app.evaluate("document.body.textContent");
        });
        assertThat(site.hits("/moved")).hasSize(SESSIONS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "noopener"})
    void aPopupIsFetchedAnew(String features) {
        serve("text/html", "Cache-Control", FOR_EVER);
        List<Object> earlier = inEachSession(app -> {
            app.open("/numbered");
            return app.evaluate("document.body.textContent");
        });

        assertThat(inEachSession(app -> {
                    app.evaluate("document.querySelector('button').onclick = () => void open('/numbered', '', '"
                            + features + "')");
                    app.button("Go").click();
                    return app.browser().awaitNewPage().evaluate("document.body.textContent");
                }))
                .doesNotContainAnyElementsOf(earlier);
    }

    @Test
    void anotherOriginReadsOurDataAnewAndNeedsNoPreflight() {
        serve("text/plain", "Cache-Control", FOR_EVER, "Access-Control-Allow-Origin", "*");
        String read = "fetch('" + site.url("/numbered") + "').then(r => r.text())";
        List<Object> earlier = inEachSession(app -> app.evaluate(read));

        try (Site neighbour = Site.start()) {
            assertThat(inEachSession(app -> {
                        app.open(neighbour.url("/first.html"));
                        return app.evaluate(read);
                    }))
                    .doesNotHaveDuplicates()
                    .doesNotContainAnyElementsOf(earlier);
        }
        assertThat(site.hits("/numbered")).allMatch(hit -> hit.method().equals("GET"));
    }

    @Test
    void anAssetOfAnEarlierSessionIsNotThereOffline() {
        serve("text/javascript", "Cache-Control", FOR_EVER);
        inEachSession(app -> app.evaluate(LOAD));

        assertThat(inEachSession(app -> {
                    app.browser().setOffline(true);
                    return app.evaluate(LOAD);
                }))
                .containsOnly(0);
    }

    @Test
    void aStubReachesAnAssetThatAnEarlierSessionFetchedAndIsNotKeptItself() {
        serve("text/javascript", "Cache-Control", FOR_EVER);
        inEachSession(app -> app.evaluate(LOAD));
        Reply stub = Reply.text("text/javascript", "window.number = -1").withHeader("Cache-Control", FOR_EVER);

        assertThat(inEachSession(app -> {
                    app.browser().stub("**/numbered", stub);
                    return app.evaluate(LOAD);
                }))
                .containsOnly(-1);
        assertThat(inEachSession(app -> app.evaluate(LOAD))).doesNotContain(-1);
    }

    @Test
    void everySessionLogsItsAssetsAsANewOneWould() {
        serve("text/javascript", "Cache-Control", "no-cache", "ETag", "\"1\"");

        assertThat(inEachSession(app -> {
                    app.evaluate(LOAD);
                    app.settle();
                    return app.browser().events().since(0, Event.Request.class).stream()
                            .map(request -> request.url().replace(site.url(""), "") + " " + request.status())
                            .sorted()
                            .toList();
                }))
                .containsOnly(List.of("/app 200", "/app.js 200", "/numbered 200"));
    }

    /** Each answer of {@code /numbered} has the next number, unless the browser asks whether its copy will do. */
    private void serve(String type, String... namesAndValues) {
        site.route("/numbered", hit -> {
            boolean conditional = !(hit.header("if-none-match") + hit.header("if-modified-since")).isEmpty();
            Reply reply =
                    conditional ? Reply.status(304) : Reply.text(type, "window.number = " + answers.incrementAndGet());
            for (int i = 0; i < namesAndValues.length; i += 2) {
                reply = reply.withHeader(namesAndValues[i], namesAndValues[i + 1]);
            }
            return reply;
        });
    }

    private void eachGetsItsOwn(Function<Page, Object> read) {
        int before = answers.get();
        assertThat(inEachSession(read)).doesNotHaveDuplicates();
        assertThat(answers.get() - before).isEqualTo(SESSIONS);
    }

    private List<Object> inEachSession(Function<Page, Object> read) {
        List<Object> results = new ArrayList<>();
        for (int i = 0; i < SESSIONS; i++) {
            try (Browser session = anotherBrowser()) {
                session.page().open("/app");
                results.add(read.apply(session.page()));
            }
        }
        return results;
    }
}
