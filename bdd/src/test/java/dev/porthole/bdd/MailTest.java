package dev.porthole.bdd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.app.shared.Application;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.shared.StepRunner;
import dev.porthole.shared.StartCommand;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a real Mailpit, which must be on the PATH. */
@Tag("ci")
class MailTest {
    private static final ShopServer SHOP = new ShopServer();

    private static int smtp;
    private static String url;
    private static Application mailpit;
    private Project project;

    @BeforeAll
    static void startMailpit() throws IOException {
        try (var first = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var second = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            smtp = first.getLocalPort();
            url = "127.0.0.1:" + second.getLocalPort();
        }
        String command =
                "mailpit --disable-version-check --smtp-disable-rdns --listen " + url + " --smtp 127.0.0.1:" + smtp;
        mailpit = Application.start(Settings.defaults()
                        .with(Settings.BASE_URL, url)
                        .with(Settings.START, new StartCommand(command, Path.of(""))))
                .orElseThrow();
        mailpit.awaitAnswer(() -> false);
    }

    @AfterAll
    static void stop() {
        mailpit.close();
        SHOP.close();
    }

    @BeforeEach
    void createProject(@TempDir Path directory) {
        project = new Project(directory).with(Settings.BASE_URL, SHOP.url()).with(Settings.MAIL, url);
    }

    private static void send(String to, String subject, String type, String body) {
        try (var socket = new Socket("127.0.0.1", smtp)) {
            String message = "To: %s\r\nSubject: %s\r\nContent-Type: %s; charset=utf-8\r\n\r\n%s\r\n."
                    .formatted(to, subject, type, body);
            var replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(replies.readLine()).startsWith("220");
            for (String line :
                    List.of("HELO shop", "MAIL FROM:<shop@example.com>", "RCPT TO:<" + to + ">", "DATA", message)) {
                socket.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
                assertThat(replies.readLine()).matches("[23].*");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void theExamplesPassAndAMessageRunsNoScript() {
        SHOP.mailer = to -> send(
                to, "Welcome aboard", "text/html", """
                <p>Thank you for joining</p><script>document.body.remove()</script><a href="%s/orders.html">Your orders</a>
                """.formatted(SHOP.url()).strip());
        project.write("mail.feature", StepGroup.MAIL.examples());

        Project.Ran ran = project.run();

        assertThat(ran.passed()).as(ran.output()).isTrue();
    }

    @Test
    void plainTextStaysTextAndItsAddressesAreLinks() {
        SHOP.mailer = to ->
                send(to, "Reset <now>", "text/plain", "Dear <b>Zoë</b>, open " + SHOP.url() + "/orders.html?a=1&b=2.");
        project.write("a.feature", """
                Feature: F
                Scenario: S
                Given I send a GET request to "/mail?to=Zoe@example.com"
                When I open the email to "zoe@example.com" about "reset"
                Then the title should be "Reset <now>"
                And I should see "Dear <b>Zoë</b>"
                When I click the link
                Then I should be on "/orders.html?a=1&b=2"
                """);

        Project.Ran ran = project.run();

        assertThat(ran.passed()).as(ran.output()).isTrue();
    }

    @Test
    void anOlderMessageOrAnothersIsNeverOpened() {
        send("ada@example.com", "Reset", "text/plain", "Old");
        SHOP.mailer = to -> send(to, "Reset", "text/plain", "New");
        project.write("a.feature", """
                Feature: F
                Scenario: S
                Given I send a GET request to "/mail?to=not-ada@example.com"
                When I open the email to "ada@example.com" about "Reset" within 1 second
                """);

        assertThat(project.run().output())
                .contains(
                        "No email to ada@example.com about \"Reset\" arrived within 1 s",
                        "to not-ada@example.com: \"Reset\"");
    }

    @Test
    void aWrongAddressFailsOnlyTheScenariosThatReadMail() {
        project.with(Settings.MAIL, SHOP.url()).write("a.feature", """
                Feature: F
                Scenario: Reads
                When I open the email to "ada@example.com"
                Scenario: Does not
                Given I am on the homepage
                """);

        assertThat(project.run().output()).contains("No mail can be read at", "1 passed, 1 failed");
    }

    @Test
    void anAgentGetsMailThatCameBeforeItsFirstSentence() {
        try (Porthole porthole = Porthole.start(Settings.defaults().with(Settings.MAIL, url));
                Browser browser = porthole.newBrowser()) {
            var sentences = new StepRunner(browser, name -> null);
            send("agent@example.com", "Welcome", "text/plain", "Hello");

            assertThat(sentences
                            .run("I open the email to \"agent@example.com\"")
                            .failure())
                    .isEmpty();
        }
    }
}
