package dev.porthole.mcp;

import static dev.porthole.mcp.Client.first;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureExporter;
import dev.porthole.bdd.shared.StepRunner;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.Interceptor;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.extraction.ReadSelectedElement;
import dev.porthole.port.interaction.DragBy;
import dev.porthole.port.interaction.DropFile;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.ShowProgress;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.Workspace;
import dev.porthole.shared.recording.StartRecorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.ReflectionSupport;

/** The tools in a real browser, with no transport. */
@Tag("browser")
class ToolsTest {
    private static final ToolRegistry TOOLS =
            new ToolRegistry(Client.toolsIn("default", "storage", "network", "capture", "audit", "vision"));
    private static final Set<Class<?>> SENT = ConcurrentHashMap.newKeySet();

    @TempDir
    static Path directory;

    private static Pages pages;
    private static Agents agents;
    private Agent agent;
    private String desk;

    @BeforeAll
    static void start() throws IOException {
        pages = new Pages();
        Settings settings = Settings.load()
                .with(Settings.OUT, directory)
                .with(Settings.BASELINES, directory)
                .with(Settings.UPDATE_BASELINES, true)
                .with(Settings.TIMEOUT, Duration.ofSeconds(2));
        agents = new Agents(settings, new Interceptor() {
            @Override
            public <R> R intercept(Command<R> command, Supplier<R> next) {
                R result = next.get();
                SENT.add(command.getClass());
                return result;
            }
        });
    }

    @AfterAll
    static void stop() {
        agents.close();
        pages.close();
    }

    @BeforeEach
    void openTheDesk() {
        agent = agents.named("test");
        desk = ok("navigate", "url", pages.url("/desk.html"));
    }

    @AfterEach
    void leave() {
        agent.closeBrowser();
        agents.free("test");
    }

    private ToolResult call(String tool, Object... pairs) {
        Map<Object, Object> arguments = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            arguments.put(pairs[i], pairs[i + 1]);
        }
        return TOOLS.call(agent, TOOLS.find("browser_" + tool).orElseThrow(), arguments);
    }

    private String ok(String tool, Object... pairs) {
        ToolResult toolResult = call(tool, pairs);
        assertThat(toolResult.error()).as(toolResult.text()).isFalse();
        return toolResult.text();
    }

    private String refused(String tool, Object... pairs) {
        ToolResult toolResult = call(tool, pairs);
        assertThat(toolResult.error()).as(toolResult.text()).isTrue();
        return toolResult.text();
    }

    private String ref(String line) {
        return first(desk, line + ".*?\\[ref=(\\w+)]");
    }

    private static Path saved(String reply) {
        return Path.of(first(reply, "Saved (.*) \\(resource"));
    }

    @Test
    void anActionTellsOnlyWhatChanged() {
        assertThat(desk).contains("Page: \"Desk\" at " + pages.url("/desk.html"));
        assertThat(ok("type", "ref", ref("textbox \"Name\""), "element", "the name", "text", "Ada"))
                .containsPattern("~ textbox \"Name\".*Ada")
                .doesNotContain("Terms");
        assertThat(ok("click", "target", "the \"Remove\" button in the \"Tea\" list item"))
                .containsPattern("- .*Tea")
                .doesNotContain("Jam");
        assertThat(ok("click", "selector", "h1")).contains("Nothing in the snapshot changed");
    }

    @Test
    void aReplyWaitsForTheActionsRequestAndTellsItsErrors() {
        assertThat(ok("click", "target", "Price")).contains("Price 404", "[error] No price", "/missing → 404");
        assertThat(ok("hover", "target", "Send")).doesNotContain("No price");
        assertThat(ok("console_messages", "level", "error")).contains("No price");
        assertThat(ok("network_requests", "filter", "missing")).contains("404").doesNotContain("desk.html");
    }

    @Test
    void aWrongArgumentSaysWhatToSend() {
        assertThat(refused("click", "name", "Send")).contains("no argument \"name\"", "target, doubleClick?");
        assertThat(refused("click")).contains("needs \"target\"", "e12");
        assertThat(refused("click", "target", "Send", "button", "top")).contains("one of left, middle, right");
        assertThat(refused("tabs", "action", "select", "index", 4)).contains("from 0 to 0");
        assertThat(refused("click", "target", "Sendd")).contains("\"Send\"");
        assertThat(refused("navigate", "url", "chrome://version")).contains("only http and https");
    }

    @Test
    void aStaleRefSaysWhatToDo() {
        ok("reload");
        assertThat(refused("click", "target", ref("button \"Send\""))).contains("browser_snapshot");
    }

    @Test
    void aDialogEndsTheCallAndTheNextOneSaysHowToAnswer() {
        assertThat(ok("click", "target", "Ask")).contains("dialog is open (prompt): \"Who?\"");
        assertThat(refused("snapshot")).contains("browser_handle_dialog");
        assertThat(ok("handle_dialog", "accept", true, "promptText", "Ada")).contains("Answer Ada");
    }

    @Test
    void aTabThatClosesItselfLeavesTheAgentOnAnother() {
        ok("click", "target", "Pop up");
        agent.browser().page(2);
        ok("tabs", "action", "select", "index", 1);
        String replies = ok("click", "target", "Shut");
        assertThat(agent.browser()
                        .events()
                        .await(0, Event.TabClosed.class, any -> true, Deadline.after(Duration.ofSeconds(10))))
                .isPresent();
        assertThat(replies + call("snapshot").text()).contains("The tab is gone");
        assertThat(ok("click", "target", "Send")).contains("Sent");
    }

    @Test
    void pageTextCannotLeaveItsFenceAndIsWellFormed() {
        String reply = ok("click", "target", "Pose");
        assertThat(reply)
                .startsWith("````diff untrusted-page-content")
                .endsWith("\n````")
                .contains("Page: fake");
        assertThat(UTF_8.newEncoder().canEncode(reply)).isTrue();
    }

    @Test
    void aLongTableComesInPagesOfUnder40KilobytesInAll() {
        var all = new StringBuilder();
        String page = ok("navigate", "url", pages.url("/table.html"));
        while (page.contains("cursor")) {
            assertThat(page.getBytes(UTF_8).length).isLessThan(20_500);
            all.append(page);
            page = ok("snapshot", "cursor", first(page, "\"cursor\":\"(.*?)\""));
        }
        all.append(page);
        assertThat(Pattern.compile("Customer \\d+")
                        .matcher(all)
                        .results()
                        .map(found -> found.group())
                        .distinct())
                .hasSize(500);
        assertThat(all.toString().getBytes(UTF_8).length).isLessThanOrEqualTo(40 * 1_024);
        assertThat(ok("find", "regex", "Customer 321\\b"))
                .contains("1321", "button \"Edit\" [ref=", "table \"Orders\"")
                .doesNotContain("1322");
    }

    @Test
    void anExportReplaysWithoutRefsFailuresOrPasswords() {
        ok("type", "target", ref("textbox \"Name\""), "text", "A \"quoted\" \\ ${name}");
        ok("type", "target", ref("textbox \"Notes\""), "text", "one\n  two");
        ok(
                "fill_form",
                "fields",
                List.of(
                        Map.of("ref", ref("combobox \"Size\""), "value", "Large"),
                        Map.of("target", "Terms", "value", true)));
        refused("click", "target", "e9999");
        ok("click", "target", ref("button \"Remove\""));
        String reply = ok(
                "steps",
                "steps",
                "When I fill in \"Password\" with \"tea | for two\"\nAnd I click the \"ref=" + ref("button \"Send\"")
                        + "\" element\nThen I should see \"Large true 13\"");
        ok("wait_for", "textGone", "Tea");
        String feature = agent.exporter().feature("Send it");

        assertThat(reply + feature).doesNotContain("for two");
        assertThat(feature)
                .contains(
                        "Given I am on \"/desk.html\"",
                        "${env.PASSWORD}",
                        "Then I should see \"Large true 13\"",
                        "should not see \"Tea\"")
                .doesNotContain("ref=", "e9999");
        agent.closeBrowser();
        String steps =
                feature.substring(feature.indexOf("    Given")).replace("\"/desk.html", '"' + pages.url("/desk.html"));
        assertThat(new StepRunner(agent.browser(), Map.of("PASSWORD", "tea | for two")::get)
                        .run(steps)
                        .failure())
                .isEmpty();
        assertThat(agent.page().evaluate("[who.value, notes.value]"))
                .isEqualTo(List.of("A \"quoted\" \\ ${name}", "one\n  two"));
    }

    @Test
    void aPasswordEnteredKeyByKeyIsExportedAsOneVariable() {
        ok("click", "target", ref("textbox \"Password\""));
        List.of("z", "Q", "7", "Tab").forEach(key -> ok("press_key", "key", key));
        assertThat(agent.exporter().feature("Keys"))
                .contains(
                        "environment: PASSWORD\n",
                        "field\n    And I type \"${env.PASSWORD}\"\n    And I press the \"Tab\" key")
                .doesNotContain("\"z\"", "\"Q\"", "\"7\"");
    }

    @Test
    void theConsoleHoldsNoPrefixOfAPasswordThatWasTypedKeyByKey() {
        ok("evaluate", "function", "() => addEventListener('input', (e) => console.log('typed', e.target.value))");
        ok("type", "target", "Password", "text", "marigold77", "slowly", true);

        assertThat(ok("console_messages")).contains("typed ********").doesNotContain("typed mar");
    }

    @Test
    void anExportHoldsNoPasswordInAnAddress() {
        ok("type", "target", "Password", "text", "tea & cake");
        ok("navigate", "url", pages.url("/desk.html?password=tea+%26+cake"));
        ok("navigate", "url", pages.url("/desk.html").replace("//", "//ada:open-sesame@"));
        assertThat(agent.exporter().feature("Addresses"))
                .contains("environment: PASSWORD, HTTP_PASSWORD", "=${env.PASSWORD}", "ada:${env.HTTP_PASSWORD}@")
                .doesNotContain("cake", "sesame");
    }

    @Test
    void anExportAsksForTheVariablesThatItsSentencesName() {
        var sentences = new StepRunner(agent.browser(), Map.of("SHOP_KEY", "tea for four")::get);
        sentences.observeWith(agent.exporter()::worded);
        sentences.run("I fill in \"Password\" with \"${env.SHOP_KEY}\"");
        assertThat(agent.exporter().feature("Key")).contains("environment: SHOP_KEY\n");
    }

    @Test
    void anExportKeepsThePathOfTheBaseUrl() {
        var exporter = new FeatureExporter();
        try (var porthole = Porthole.start(Settings.load().with(Settings.BASE_URL, pages.url("/shop/")));
                Browser browser = porthole.newAgentBrowser(Workspace.forAgent(porthole.settings()), exporter)) {
            exporter.watch(browser);
            browser.page().open("/cart");
        }
        assertThat(exporter.feature("Cart")).contains("--base-url " + pages.url("/shop\n"), "I am on \"/cart\"");
    }

    @Test
    void anExportReturnsToTheAgentsTabAfterAnotherIsClosed() {
        ok("tabs", "action", "new");
        ok("tabs", "action", "new");
        ok("tabs", "action", "select", "index", 0);
        ok("tabs", "action", "close", "index", 1);
        ok("steps", "steps", "Then the title should be \"Desk\"");
        assertThat(agent.exporter().feature("Tabs"))
                .containsPattern("close the tab\\s+And I switch to tab 1\\s+Then the title");
    }

    @Test
    void anExportAnswersNoDialogOfAScriptThatItLeftOut() {
        assertThat(refused("evaluate", "function", "() => alert('Hello')")).contains("browser_handle_dialog");
        ok("handle_dialog", "accept", true);
        ok("click", "target", "Ask");
        ok("handle_dialog", "accept", false);
        assertThat(agent.exporter().feature("Dialogs"))
                .contains("I dismiss the dialog")
                .doesNotContain("accept");
    }

    @Test
    void anExportDoesNotGoBackFromAPageThatFailedToLoad() {
        ok("route", "pattern", "**/table.html", "fail", true);
        assertThat(refused("navigate", "url", pages.url("/table.html"))).contains("browser_navigate_back");
        assertThat(ok("navigate_back")).contains("Desk");
        assertThat(agent.exporter().feature("Back"))
                .endsWith(" \"/desk.html\"\n")
                .doesNotContain("go back");
    }

    @Test
    void aFailedStepStopsTheRestAndShowsNoValue() {
        assertThat(refused(
                        "steps",
                        "steps",
                        "I check \"Terms\"\nI fill in \"Pasword\" with \"tea for three\"\nI press \"Send\""))
                .contains("1 passed", "\"Password\"")
                .doesNotContain("for three");
        assertThat(refused("steps", "steps", "I fil in \"Password\" with \"tea for three\""))
                .contains("undefined")
                .doesNotContain("for three");
        assertThat(refused("steps", "steps", "I fill in \"Name\" with \"${env.PATH}\""))
                .contains("PATH is not set");
        assertThat(ok("snapshot")).doesNotContain("Sent");
    }

    @Test
    void anAgentReplacesOnlyItsOwnFiles() throws IOException {
        Path theirs = Files.writeString(directory.resolve("theirs.feature"), "Theirs");
        assertThat(refused("export_feature", "name", "Desk", "path", theirs.toString()))
                .contains("exists already");
        for (String save : List.of("a screenshot", "the signed-in state")) {
            assertThat(refused("steps", "steps", "I save " + save + " as \"" + theirs + "\""))
                    .contains("exists already");
        }
        ok("steps", "steps", "I save a screenshot as \"ours.png\"\nI save a screenshot as \"ours.png\"");
        assertThat(theirs).hasContent("Theirs");
        Path ours = directory.resolve("ours.feature");
        ok("export_feature", "name", "One", "path", ours.toString());
        ok("export_feature", "name", "Two", "path", ours.toString());
        assertThat(ours).content().contains("Feature: Two");
    }

    @Test
    void aStepKeepsItsFileOnceThatHasBeenEdited() throws IOException {
        Path picture = directory.resolve("marked.png");
        String save = "I save a screenshot as \"" + picture + "\"";
        ok("steps", "steps", save);
        ok("steps", "steps", save);
        Files.writeString(picture, "Marked up");
        assertThat(refused("steps", "steps", save)).contains("exists already");
        assertThat(picture).hasContent("Marked up");
    }

    @Test
    void everyCommandOfThePortIsReachedWithoutEvaluateOrStepsAndItsExportReplays() throws IOException {
        SENT.clear();
        act();
        setTheScene();
        capture();
        ok("tabs", "action", "new", "url", pages.url("/table.html"));
        ok("navigate", "url", pages.url("/desk.html"));
        assertThat(ok("navigate_back")).contains("Orders");
        assertThat(ok("navigate_forward")).contains("Desk");
        assertThat(ok("tabs", "action", "close")).contains("0 (current)").hasLineCount(1);
        ok("tabs", "action", "select", "index", 0);
        String feature = agent.exporter().feature("All");
        ok("close");

        // A session is opened by the first call and limited by the settings; DOM captures are the trace's own.
        // Dropping a file and showing a plan are the set computer's, and what DevTools shows is the connector's.
        // Watching a person is for porthole record: an agent's steps are known from its calls. Only a test concludes.
        // A drag by a distance and a delay are sentences for the steps tool.
        Set<Class<?>> beyondTools = Set.of(
                ReadSelectedElement.class,
                ReadResponseBody.class,
                DropFile.class,
                DragBy.class,
                DelayRequests.class,
                ShowProgress.class,
                StartRecorder.class,
                Conclude.class,
                OpenSession.class,
                LimitOrigins.class,
                CaptureDom.class);
        assertThat(ReflectionSupport.findAllClassesInPackage(
                        "dev.porthole.port",
                        type -> type.isRecord() && Command.class.isAssignableFrom(type),
                        name -> true))
                .hasSizeGreaterThan(50)
                .filteredOn(type -> !SENT.contains(type) && !beyondTools.contains(type))
                .isEmpty();
        String steps = feature.substring(feature.indexOf("    Given"))
                .replaceAll("( on| to| for) \"/", "$1 \"" + pages.url("/"));
        assertThat(new StepRunner(agent.browser(), name -> "open sesame")
                        .run(steps)
                        .failure())
                .isEmpty();
    }

    private void act() throws IOException {
        ok("type", "target", "Name", "text", "A");
        ok("type", "target", "Name", "text", "da", "slowly", true);
        ok("select_option", "target", "Size", "values", List.of("Large"));
        ok("fill_form", "fields", List.of(Map.of("target", "the \"Terms\" checkbox", "value", "true")));
        ok("hover", "target", ref("button \"Send\""));
        ok("click", "target", "Name");
        assertThat(ok("press_key", "key", "Enter")).contains("Sent Ada Large true");
        ok("wait_for", "text", "Sent Ada");
        assertThat(ok("drag", "startTarget", "Parcel", "endTarget", "the \"Van\" region"))
                .contains("Loaded");
        assertThat(ok(
                        "file_upload",
                        "paths",
                        List.of(Files.writeString(directory.resolve("cv.txt"), "cv")
                                .toString())))
                .contains("Got cv.txt");
        ok("click", "target", "Ask");
        assertThat(ok("handle_dialog", "accept", false)).contains("Answer null");
        assertThat(ok("mouse_click_xy", "x", 950, "y", 350)).contains("At 950");
        ok("scroll", "deltaY", 900);
        ok("scroll", "target", "the heading");
        ok("resize", "width", 1_100, "height", 700);
    }

    private void setTheScene() {
        ok("route", "pattern", "**/missing", "status", 201, "body", "{}");
        assertThat(ok("click", "target", "Price")).contains("Price 201");
        ok("route", "pattern", "**/other", "fail", true);
        ok("unroute");
        ok("set_offline", "offline", false);
        ok("authenticate", "origin", pages.url(""), "user", "ada", "password", "open sesame");
        ok("emulate", "colorScheme", "dark", "permissions", List.of("geolocation"));
        ok("cookies", "action", "set", "name", "id", "value", "7");
        ok("storage", "action", "set", "key", "k", "value", "v");
        String state = directory.resolve("state.json").toString();
        ok("state", "action", "save", "path", state);
        ok("cookies", "action", "delete");
        ok("storage", "action", "delete");
        assertThat(ok("cookies", "action", "list")).contains("no cookies");
        ok("state", "action", "load", "path", state);
        ok("reload");
        assertThat(ok("cookies", "action", "list") + ok("storage", "action", "list"))
                .contains("id=7", "k=v");
    }

    private void capture() throws IOException {
        assertThat(ok("response", "body", true)).contains("200 ", "<title>Desk");
        ok("video", "action", "start");
        ok("gif", "action", "start");
        ok("type", "target", "Name", "text", "Grace");
        try (var in = ImageIO.createImageInputStream(
                saved(ok("gif", "action", "stop")).toFile())) {
            ImageReader gif = ImageIO.getImageReaders(in).next();
            gif.setInput(in);
            assertThat(gif.getNumImages(true)).isEqualTo(2);
        }
        assertThat(Files.readAllBytes(saved(ok("video", "action", "stop")))).startsWith(0x1A, 0x45, 0xDF, 0xA3);
        assertThat(Files.readAllBytes(saved(ok("pdf_save")))).startsWith("%PDF".getBytes(UTF_8));
        assertThat(call("take_screenshot", "type", "jpeg").image().toArray()).startsWith(0xFF, 0xD8);
        assertThat(ok("extract", "what", "text", "target", "the heading")
                        + ok("extract", "what", "html", "target", "the list")
                        + ok("extract", "what", "value", "target", "Name"))
                .contains("Desk", "<li>", "Grace");
        assertThat(ok("extract", "what", "elements", "target", "css=li")).contains("Jam", "width");
        assertThat(ok("audit_accessibility")).contains("image-alt");
        ok("compare_screenshot", "name", "heading", "target", "the heading");
        ok("click", "target", "Export");
        assertThat(saved(ok("download", "name", "table.txt"))).content().contains("<title>Orders");
        ok("navigate", "url", pages.url("/table.html"));
        assertThat(ok("extract", "what", "table", "target", "the table")).contains("\"Customer 2\"");
    }
}
