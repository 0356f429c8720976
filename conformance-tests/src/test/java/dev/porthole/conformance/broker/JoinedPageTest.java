package dev.porthole.conformance.broker;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.broker.Broker;
import dev.porthole.broker.tabs.shared.TabBroker;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.network.Reply;
import dev.porthole.shared.BrokerPageDirectory;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A page that includes the script, in a tab of a real browser that stands for a person's. */
@Timeout(120)
class JoinedPageTest {
    private static final BrokerPageDirectory PAGES = BrokerPageDirectory.find();
    private static Porthole person;
    private static Browser persons;
    private static Page tab;
    private static Site site;
    private static Broker broker;
    private static Settings settings;

    @BeforeAll
    static void start() {
        broker = TabBroker.start(Settings.defaults(), 0);
        site = Site.start();
        settings = Settings.defaults()
                .with(Settings.BACKEND, "broker")
                .with(Settings.BROKER, broker.address().toString())
                .with(Settings.BASE_URL, site.url("/"))
                .with(Settings.TIMEOUT, Duration.ofSeconds(20));
        String html = "<!doctype html><script src='" + PAGES.scriptAddress(settings) + "'></script><title>Desk</title>"
                + "<label>Name <input></label> <button onclick=\"confirm('Sure?')\">Ask</button>"
                + "<a href='/first.html'>Elsewhere</a>"
                + "<label style='position: fixed; right: 8px; bottom: 6px'><input type=checkbox> Corner</label>";
        String policy = "default-src 'self' " + broker.address() + " http://"
                + broker.address().getAuthority();
        site.route("/desk", hit -> Reply.text("text/html", html));
        site.route("/greeting", hit -> Reply.text("text/html", html + "<script>alert('Welcome')</script>"));
        site.route("/strict", hit -> Reply.text("text/html", html).withHeader("content-security-policy", policy));
        person = Porthole.start(Settings.load().with(Settings.BACKEND, "extension"));
        persons = person.newBrowser(settings);
        tab = persons.page();
    }

    @AfterAll
    static void stop() {
        person.close();
        site.close();
        broker.close();
    }

    @BeforeEach
    void visit() {
        tab.open("/desk");
        awaitBadge("joined");
    }

    @Test
    void itIsListedAndRunsCode() {
        assertThat(PAGES.list(settings))
                .filteredOn(page -> !page.url().isEmpty())
                .singleElement()
                .returns("Desk", BrokerPageDirectory.Joined::title)
                .returns(site.url("/desk"), BrokerPageDirectory.Joined::url);
        assertThat(run("var total = 6 * 7; ({total, title: document.title})"))
                .isEqualTo("{\"total\":42,\"title\":\"Desk\"}");
        assertThat(tab.evaluate("total")).isEqualTo(42);
        assertThat(run("void 0")).isEqualTo("undefined");
        assertThat(run("new Promise(done => setTimeout(done, 1, 'late'))")).isEqualTo("\"late\"");
        assertThat(run("const answer = await Promise.resolve(2); return answer"))
                .isEqualTo("2");
        assertThat(run("const twice = {}; const loop = {twice, again: twice, act() {}}; loop.self = loop; loop"))
                .isEqualTo("{\"twice\":{},\"again\":{},\"act\":\"[Function: act]\",\"self\":\"[Circular]\"}");
    }

    @Test
    void codeThatAwaitsGivesItsLastValueToo() {
        assertThat(run("await Promise.resolve(3); // cups")).isEqualTo("3");
        assertThat(run("const tea = await 'a; b'; tea + '; c' // d; e")).isEqualTo("\"a; b; c\"");
        assertThat(run("const cups = await 2;\n[1].map(one => { one++; return one + cups; });\n"))
                .isEqualTo("[4]");
        assertThat(run("window.brewed = await brew(); function brew() { return 5; }"))
                .isEqualTo("undefined");
        assertThat(run("for (const cup of [1, 2]) window.brewed += await cup;")).isEqualTo("undefined");
        assertThat(tab.evaluate("brewed")).isEqualTo(8);
    }

    @Test
    void codeThatThrowsGivesItsStackAndRanOnce() {
        assertThatThrownBy(() -> run("window.runs = (window.runs ?? 0) + 1; (function brew() { JSON.parse('{') })()"))
                .hasMessageContainingAll("SyntaxError", "brew");
        assertThat(tab.evaluate("runs")).isEqualTo(1);
        assertThatThrownBy(() -> run("1 +* 2")).hasMessageContaining("SyntaxError");
        assertThatThrownBy(() -> PAGES.run(settings, "nobody", "1")).hasMessageContaining("No page has joined");
    }

    @Test
    void thePolicyHoldsForCodeToo() {
        Settings blocking = settings.with(Settings.BLOCK_ORIGIN, List.of("127.0.0.1"));
        for (Settings strict : List.of(blocking, settings.with(Settings.ALLOW_SCRIPTS, false))) {
            assertThat(failureOf(() -> PAGES.run(strict, id(), "window.ran = true"))
                            .code())
                    .isEqualTo(ErrorCode.FORBIDDEN);
        }
        assertThat(tab.evaluate("'ran' in window")).isEqualTo(false);
        assertThat(PAGES.list(blocking)).isEmpty();
    }

    @Test
    void itSaysThatTheBrokerHasGoneAndRejoinsByItself() {
        int port = broker.address().getPort();
        broker.close();
        awaitBadge("no broker, trying again");

        broker = TabBroker.start(Settings.defaults(), port);

        awaitBadge("joined");
        assertThat(run("document.title")).isEqualTo("\"Desk\"");
    }

    @Test
    void aDrivenPageShowsThatAndItsBadgeIsInNobodysWay() {
        drive(page -> {
            awaitBadge("driven");
            page.field("Name").fill("Ada");
            page.checkbox("Corner").check();
            assertThat(page.text() + page.snapshot()).doesNotContain("Porthole");
            assertThat(failureOf(() -> Porthole.start(settings.with(Settings.LOAD_TIMEOUT, Duration.ofMillis(50)))))
                    .hasMessageContaining("is driven by another run");
        });
        awaitBadge("joined");
        expect(tab.field("Name")).toHaveValue("Ada");
        expect(tab.checkbox("Corner")).toBeChecked();
    }

    /** The conformance suite would only skip the cases of a command that went missing. */
    @Test
    void theBackendDeclaresWhatItCanDoAndNoRealInput() {
        try (Porthole porthole = Porthole.start(settings)) {
            assertThat(porthole.capabilities().stream().map(Capability::name))
                    .contains("Navigate", "Reload", "GoBack", "Click", "Fill", "Select", "SetChecked", "Upload")
                    .contains("ReadText", "Snapshot", "Evaluate", "ReadStorage", "WriteStorage", "named-targets")
                    .doesNotContain("trusted-input", "isolated-sessions", "Screenshot", "AnswerDialog", "ReadCookies");
        }
    }

    @Test
    void theTabIsFollowedToAnotherSiteEvenIfItsNameIsLost() {
        drive(page -> {
            page.evaluate("window.name = 'the page\\'s own'");
            page.open(site.otherUrl("/desk"));
            page.field("Name").fill("Alan");
        });
        assertThat(tab.url()).isEqualTo(site.otherUrl("/desk"));
        expect(tab.field("Name")).toHaveValue("Alan");
        tab.evaluate("window.name = ''");
    }

    @Test
    void aRequestThatItCannotSeeIsNotTakenForOneThatWasNotMade() {
        drive(page -> {
            page.open("/desk?by=address");
            page.evaluate("fetch('/desk?by=script').then(answer => answer.status)");
            expect(page).toHaveRequested("/desk?by=script");

            assertThat(failureOf(() -> expect(page).not().toHaveRequested("/desk?by=address")))
                    .returns(ErrorCode.UNSUPPORTED, PortholeException::code)
                    .hasMessageContaining("all-requests");
            assertThat(failureOf(() -> expect(page).not().toHaveRequested("/desk?by=script")))
                    .returns(ErrorCode.CHECK_FAILED, PortholeException::code);
        });
    }

    @Test
    void aDialogFailsItsStepAndLeavesThePageUsable() {
        drive(page -> {
            assertThat(failureOf(() -> page.button("Ask").click())).hasMessageContainingAll("AnswerDialog", "Sure?");
            assertThat(page.title()).isEqualTo("Desk");
        });
    }

    @Test
    void aDialogOfAPageThatIsLoadingFailsTheStepThatOpenedIt() {
        drive(page -> {
            assertThat(failureOf(() -> page.open("/greeting"))).hasMessageContainingAll("AnswerDialog", "Welcome");
            page.field("Name").fill("Ada");
        });
    }

    @Test
    void aPolicyThatAdmitsTheBrokerAllowsAllButScripts() {
        drive(page -> {
            page.open("/strict");
            page.field("Name").fill("Ada");
            assertThat(failureOf(() -> page.evaluate("1"))).hasMessageContaining("'unsafe-eval'");
        });
        expect(tab.field("Name")).toHaveValue("Ada");
    }

    @Test
    void aPageWithoutTheScriptIsExplainedAndTheTabCanBeBroughtBack() {
        drive(page -> {
            expect(page.button("Ask")).toBeVisible();
            tab.open("/first.html");
            assertThat(failureOf(page.withTimeout(Duration.ofMillis(500))::text))
                    .hasMessageContainingAll("has not joined", "/porthole-tab.js");

            tab.open("/desk");

            expect(page.button("Ask")).toBeVisible();
        });
    }

    private static void drive(Consumer<Page> steps) {
        try (Porthole porthole = Porthole.start(settings);
                Browser browser = porthole.newBrowser()) {
            steps.accept(browser.page());
        }
    }

    private static String run(String code) {
        return PAGES.run(settings, id(), code);
    }

    private static String id() {
        List<BrokerPageDirectory.Joined> joined = PAGES.list(settings);
        return joined.get(joined.size() - 1).id();
    }

    private static void awaitBadge(String words) {
        tab.evaluate(
                "async words => { while (getComputedStyle(document.documentElement, '::after').content !== words)"
                        + " await new Promise(requestAnimationFrame); }",
                "\"Porthole: " + words + "\"");
    }

    private static PortholeException failureOf(Runnable call) {
        return assertThrows(PortholeException.class, call::run);
    }
}
