package dev.porthole.mcp;

import static dev.porthole.mcp.Client.first;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@code browser_export_feature} writes, and that it replays. */
class ExportTest extends WithToolSet {
    private static final String ACCOUNT = "/export/account.html";
    private static final String PASSED = "It passed in a clean session.";

    @Override
    Settings choose(Settings usual) {
        return usual.with(Settings.TOOLS, List.of("default", "vision"));
    }

    private void open(String path) {
        client.ok("browser_navigate", "url", pages.url(path));
    }

    private String ref(String line) {
        return Client.ref(client.ok("browser_snapshot"), line);
    }

    private void click(String target) {
        client.ok("browser_click", "target", target);
    }

    private void type(String field, String text) {
        client.ok("browser_type", "target", ref("textbox \"" + field), "text", text);
    }

    private void steps(String... sentences) {
        client.ok("browser_steps", "steps", String.join("\n", sentences));
    }

    private void signIn(String name) {
        type("Name", name);
        type("Password", "tea for two");
        click(ref("button \"Sign in\""));
    }

    private static Object[] named(Object... arguments) {
        return Stream.concat(Stream.of("name", "Task"), Stream.of(arguments)).toArray();
    }

    private String export(Object... arguments) {
        return client.ok("browser_export_feature", named(arguments));
    }

    private String refused(Object... arguments) {
        return client.refused("browser_export_feature", named(arguments));
    }

    /** Without their keywords. */
    private static List<String> stepsOf(String reply) {
        return reply.lines()
                .filter(line -> line.matches(" {4}\\w.*"))
                .map(line -> line.strip().split(" ", 2)[1])
                .toList();
    }

    @Test
    void anElementGoesByItsIdOrCaptionAndAFileByItsPlaceBesideTheFeature() throws IOException {
        Path file = Files.writeString(directory.resolve("cv.txt"), "cv");
        open("/export/export-names.html");
        click(ref("#help\"\\n- link"));
        click(ref("Milestone\\n- combobox"));
        click(ref("menu \"Create"));
        client.ok("browser_file_upload", "paths", List.of(file.toString()), "target", ref("\"File\""));
        steps("I attach the file \"" + file + "\" to \"File\"");

        String reply =
                export("path", directory.resolve("features/names.feature").toString(), "replay", true);

        assertThat(stepsOf(reply))
                .containsExactly(
                        "I am on \"/export/export-names.html\"",
                        "I click the \"#tab-debug\" element",
                        "I click the \"Labels\" dropdown",
                        "I click \"Create\"",
                        "I attach the file \"../cv.txt\" to the \"File\" field",
                        "I attach the file \"../cv.txt\" to \"File\"");
        assertThat(reply).contains(PASSED).doesNotContain("By position");
    }

    @Test
    void targetsHoldNothingThatFreshDataChanges() {
        open("/export/fresh-data.html");
        type("Title", "job-1a2b3c");
        type("Notes", "Calm");
        click(first(client.ok("browser_snapshot"), "ref=(\\w+)] \\| Paint the rail"));
        for (String element : List.of(
                "Paint the rail.*?\"Copy\"",
                "Paint the rail.*\\] button",
                "link \"Inbox",
                "link \"Build",
                "link \"2031-03-04",
                "link \"job-1a2b3c",
                "generic(?=.*Teapot)",
                "Source\\n *- generic")) {
            click(ref(element));
        }
        client.ok("browser_hover", "target", ref("button \"More"));
        click(ref("button \"Archive"));
        client.ok("browser_wait_for", "text", "P1 P2 P3 inbox build day made card S4 archive");

        String reply = export();

        assertThat(stepsOf(reply))
                .contains(
                        "I click the link in the \"Paint the rail\" row",
                        "I click the \"Copy\" button in the \"Paint the rail\" row",
                        "I click the \"button:has(.icon-bin)\" element in the \"Paint the rail\" row",
                        "I click the \"Inbox\" link",
                        "I fill in the \"Notes, F1 for help\" field with \"Calm\"",
                        "I click the link containing \"Build\"",
                        "I click the \"job-1a2b3c\" link",
                        "I click the \".out > b\" element next to \"Source\"");
        assertThat(reply).contains("\"Teapot\"").doesNotContain("Warnings");
        // The second visit of a session gets the other order.
        steps(stepsOf(reply).toArray(String[]::new));
    }

    @Test
    void aFailedCallThatReachedThePageIsKeptAsATry() {
        open("/export/failed-call.html");
        client.refused("browser_steps", "steps", "I check \"Agree\" within 3 seconds");
        steps("I check \"Agree\"", "the \"Agree\" checkbox should be checked");
        client.refused("browser_steps", "steps", "I click \"Nothing\" within 0.1 seconds");

        assertThat(stepsOf(export("replay", true)))
                .containsExactly(
                        "I am on \"/export/failed-call.html\"",
                        "I try to check \"Agree\"",
                        "I check \"Agree\"",
                        "the \"Agree\" checkbox should be checked");
    }

    @Test
    void anEntryThatThePageUndidIsKeptAsATry() {
        open(ACCOUNT);
        type("Town", "Cork");
        type("Postcode", "T12");
        type("Name", "Ada");
        assertThat(client.refused("browser_steps", "steps", "I press \"Sign in\" within 3 seconds"))
                .contains("Town");
        type("Town", "Cork");
        click("Sign in");

        assertThat(stepsOf(export("replay", true)))
                .contains("I try to fill in the \"Town\" field with \"Cork\"")
                .containsOnlyOnce("I click \"Sign in\"")
                .noneMatch(step -> step.contains("try to click"));
    }

    @Test
    void aFailedTableKeepsTheRowsThatWereEntered() {
        open(ACCOUNT);
        client.refused(
                "browser_steps", "steps", "I fill in the following within 3 seconds:\n| Name | Ada |\n| Age | 9 |");

        assertThat(export()).contains("\"Name\"", "Ada").doesNotContain("Age");
    }

    @Test
    void onlyTheLastSessionIsExportedUnlessAllAreAskedFor() {
        open(ACCOUNT);
        client.ok("browser_close");
        open("/desk.html");
        client.ok("browser_close");

        assertThat(stepsOf(export())).containsExactly("I am on \"/desk.html\"");
        assertThat(export("allSessions", true)).contains("Task, part 1", ACCOUNT, "Task, part 2", "/desk.html");
        assertThat(refused("allSessions", true, "to", 1)).contains("Only the last session");
    }

    @Test
    void aLongWaitKeepsItsTimeAndAPauseLengthensTheNextStep() {
        open(ACCOUNT);
        client.ok("browser_wait_for", "text", "Hello", "time", 20);
        client.ok("browser_wait_for", "time", 2.6);
        click("Sign in");
        click("Desk");

        assertThat(stepsOf(export()))
                .endsWith(
                        "I should see \"Hello\" within 20 seconds",
                        "I click \"Sign in\" within 13 seconds",
                        "I click \"Desk\"");
    }

    @Test
    void urlsAreRelativeAndSecretsAndUniqueValuesAreVariables() {
        steps("I am on \"" + pages.url(ACCOUNT) + "\"", "I should be on \"" + ACCOUNT + "\"");
        steps(
                "requests to \"" + pages.url("/api/*") + "\" fail",
                "the API header \"Authorization\" is \"Bearer oolong\"");
        type("API token", "lapsang-souchong");
        steps("I fill in \"Name\" with \"ada-${unique}\"");
        type("Password", "tea for two");
        click("Sign in");
        client.ok("browser_wait_for", "text", first(client.ok("browser_snapshot"), "(Hello, ada-\\w+)"));

        String reply = export("replay", true);

        assertThat(stepsOf(reply))
                .contains(
                        "I am on \"" + ACCOUNT + "\"",
                        "I should be on \"" + ACCOUNT + "\"",
                        "requests to \"/api/*\" fail",
                        "the API header \"Authorization\" is \"${env.SECRET}\"",
                        "I fill in the \"API token\" field with \"${env.API_TOKEN}\"",
                        "I should see \"Hello, ada-${unique}\"");
        assertThat(reply).contains("environment: SECRET, API_TOKEN, PASSWORD", PASSED);
    }

    @Test
    void eachStepStaysWithTheUserWhoDidIt() {
        open(ACCOUNT);
        steps("I am the user \"Grace\"");
        open(ACCOUNT);
        signIn("Grace");
        steps("I am the user \"Linus\"");
        open(ACCOUNT);
        client.ok("browser_wait_for", "text", "Hello, stranger");
        steps("I am the user \"grace\"");
        client.ok("browser_wait_for", "text", "Hello, Grace");

        assertThat(stepsOf(export("replay", true)))
                .filteredOn(step -> step.matches("I am the user.*|.*tab.*"))
                .containsExactly("I am the user \"Grace\"", "I am the user \"Linus\"", "I am the user \"Grace\"");
        assertThat(stepsOf(export("from", 9, "to", 9)))
                .containsExactly(
                        "I am the user \"Linus\"", "I am on \"" + ACCOUNT + "\"", "I should see \"Hello, stranger\"");
    }

    @Test
    void anExportBegunAfreshStartsOnThePresentPageAndKeepsTheClock() {
        steps("Given the time is \"2031-06-04 09:30\"", "When 400 days pass");
        open("/desk.html");
        click("Terms");
        open(ACCOUNT);
        assertThat(client.ok("browser_export_feature", "reset", true)).contains("begins here");
        assertThat(refused()).contains("Nothing has been done");
        client.ok("browser_wait_for", "text", "in 2032");

        String reply = export("replay", true, "reset", true);

        assertThat(stepsOf(reply))
                .containsExactly(
                        "the time is \"2031-06-04 09:30\"",
                        "400 days pass",
                        "I am on \"" + ACCOUNT + "\"",
                        "I should see \"in 2032\"");
        assertThat(reply).contains(PASSED, "middle of a session");
        assertThat(refused()).contains("Nothing has been done");
    }

    @Test
    void trimmingSaysWhatItLeftOutAndLosesNothing() {
        open(ACCOUNT);
        steps("I follow \"Desk\"", "I check \"Terms\"", "I fill in \"Name\" with \"Bob\"", "I press \"Send\"");
        client.ok("browser_wait_for", "text", "Sent");
        client.ok("browser_reload");

        String reply = export("from", 3, "to", 6, "omit", List.of(4), "replay", true);

        assertThat(stepsOf(reply))
                .containsExactly(
                        "I am on \"/desk.html\"", "I check \"Terms\"", "I press \"Send\"", "I should see \"Sent\"");
        assertThat(reply).contains("2. I follow \"Desk\"", "4. I fill in \"Name\"", "7. I reload the page");
        assertThat(refused("omit", List.of(8), "reset", true)).contains("no step 8", "1 to 7");
        assertThat(refused("from", 5, "to", 4)).contains("leave no step");
        assertThat(stepsOf(export())).hasSize(7);
    }

    @Test
    void positionsCoordinatesGeneratedIdsAndALackOfChecksAreWarnedOf() {
        open("/desk.html?order=4fa9c21b07");
        click("the 2nd \"Remove\" button");
        click("css=li:nth-child(1)");
        client.ok("browser_mouse_click_xy", "x", 950, "y", 350);
        client.ok("browser_fill_form", "fields", List.of(Map.of("target", "Name", "value", "the 2nd cup at 1, 2")));

        assertThat(first(export(), "(?s)Warnings:\\n.*?\\n(.*?)\\n```").lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("generated id", "4fa9c21b07"),
                        line -> assertThat(line).contains("By position", "the 2nd \"Remove\""),
                        line -> assertThat(line).contains("By position", "nth-child"),
                        line -> assertThat(line).contains("By coordinates", "950, 350"),
                        line -> assertThat(line).contains("no check"));
    }

    @Test
    void aScenarioIsAddedInTheFilesOwnStyleAndReplayedWithItsBackground() throws IOException {
        String before = String.join(
                "\r\n",
                "\uFEFF# Café",
                "Feature: Accounts",
                "\tBackground:",
                "\t\tGiven the time is \"2031-06-04\"",
                "\tScenario: Old",
                "\t\tThen I should see \"Never\"",
                "");
        Path file = Files.writeString(directory.resolve("accounts.feature"), before, UTF_16LE);
        open(ACCOUNT);
        signIn("Zoë");
        client.ok("browser_wait_for", "text", "Hello, Zoë");
        assertThat(refused("path", file.toString())).contains("exists already", "\"append\"");

        assertThat(export("path", file.toString(), "append", true, "replay", true))
                .contains("Added to", "background", PASSED);

        assertThat(Files.readString(file, UTF_16LE))
                .startsWith(before + "\r\n\t# Passwords are left out. Set in the environment: PASSWORD\r\n"
                        + "\tScenario: Task\r\n\t\tGiven I am on \"" + ACCOUNT + "\"\r\n")
                .endsWith("\t\tThen I should see \"Hello, Zoë\"\r\n");
        assertThat(refused("path", file.toString())).contains("exists already");
    }

    @Test
    void theAgentsOwnFileIsReplacedUntilSomebodyEditsIt() throws IOException {
        Path file = directory.resolve("own.feature");
        open(ACCOUNT);
        export("path", file.toString());
        assertThat(export("path", file.toString())).startsWith("Wrote");

        String edited = Files.readString(file) + "    Then I should see \"Name\"\n";
        Files.writeString(file, edited);

        assertThat(refused("path", file.toString())).contains("exists already");
        assertThat(file).hasContent(edited);
    }

    @Test
    void badInputLeavesTheFileAndTheStepsAsTheyAre() throws IOException {
        Path broken = Files.writeString(directory.resolve("broken.feature"), "Not Gherkin\n");
        open(ACCOUNT);

        assertThat(refused("path", broken.toString(), "append", true, "reset", true))
                .contains("broken.feature");
        assertThat(refused("append", true)).contains("path");
        assertThat(client.refused("browser_export_feature", "path", "x.feature", "reset", true))
                .contains("needs \"name\"");

        assertThat(broken).hasContent("Not Gherkin\n");
        Path fresh = directory.resolve("fresh.feature");
        assertThat(export("path", fresh.toString(), "append", true)).startsWith("Wrote");
        assertThat(fresh).content().contains("Feature: Task", ACCOUNT);
    }

    @Test
    void aReplayThatFailsWritesNothingAndLeavesTheAgentsSession() {
        Path file = directory.resolve("failing.feature");
        open(ACCOUNT);
        signIn("Ada");
        steps("I should see \"Hello, Ada\" within 2 seconds");

        assertThat(refused("path", file.toString(), "from", 5, "replay", true))
                .contains("nothing was written", "failing.feature:6", "I should see \"Hello, Ada\"");

        assertThat(file).doesNotExist();
        assertThat(client.ok("browser_snapshot")).contains("Hello, Ada");
        assertThat(stepsOf(export("replay", true))).hasSize(5);
    }
}
