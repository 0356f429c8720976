package dev.porthole.conformance.link;

import static dev.porthole.conformance.link.Namespaces.SERVER_ADDRESS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import dev.porthole.mcp.shared.McpService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The server on one machine; the browser, its page and a client on another. All ports there are this test's own. */
@Tag("ci")
@EnabledOnOs(OS.LINUX)
class RemoteBrowserTest {
    private static final String TOKEN = Secret.nonce();

    @TempDir
    Path home;

    /** Serves on the default ports until its input ends. */
    static final class Server {
        public static void main(String[] arguments) throws IOException {
            try (var service = new McpService(Settings.load())) {
                service.listenAsConnector();
                System.out.println(service.listen(3456));
                System.in.readAllBytes();
            }
            // As the command does: the MCP SDK leaves a thread running.
            System.exit(0);
        }

        private Server() {}
    }

    /** Serves a page until its input ends. */
    static final class Site {
        public static void main(String[] arguments) throws IOException {
            try (var desk = new Desk()) {
                System.out.println(desk.url("far"));
                System.in.readAllBytes();
            }
        }

        private Site() {}
    }

    @Test
    void aPairedBrowserDialsTheHostAndAClientWithTheTokenSeesItsTab() throws IOException {
        Secret pairing = Pairing.renew(Settings.defaults().with(Settings.PAIRING_FILE, home.resolve("pairing.json")));
        ExtensionFiles.copyTo(home.resolve("extension"));
        try (var machines = new Namespaces()) {
            Process server = start(machines.onServer(), Server.class);
            Process site = start(machines.onDesk(), Site.class);
            try (var browser =
                    new UsersBrowser(machines.onDesk(), home.resolve("profile"), home.resolve("extension"))) {
                assertThat(server.inputReader(UTF_8).readLine()).isEqualTo("http://" + SERVER_ADDRESS + ":3456/mcp");
                var page = browser.open(site.inputReader(UTF_8).readLine(), true);
                var popup = new Popup(browser);

                popup.pair(Pairing.code(Secret.random(), SERVER_ADDRESS, 8765));
                popup.awaitText("does not know this browser's pairing code");
                popup.pair(Pairing.code(pairing, SERVER_ADDRESS, 3456));
                popup.click("#share");
                var devTools = new DevTools(browser, page);
                devTools.click("#find");
                devTools.awaitText(", at " + SERVER_ADDRESS + ":8765");

                assertThat(devTools.evaluate("new Promise((told) => { const socket = new WebSocket('ws://"
                                        + SERVER_ADDRESS + ":8765/'); socket.onclose = () => told('refused');"
                                        + " socket.onopen = () => told(socket.extensions); })")
                                .asString())
                        .isEqualTo("permessage-deflate");
                useFrom(machines.onDesk(), page);
            } finally {
                server.getOutputStream().close();
                site.getOutputStream().close();
                Waiting.get(server.onExit());
                Waiting.get(site.onExit());
            }
        }
    }

    private void useFrom(List<String> machine, UsersBrowser.Window page) throws IOException {
        assertThat(curl(machine, "GET", "/console-logs", "wrong")).contains("Send the server's token");
        page.evaluate("console.log('Grüße from afar')");

        Waiting.until(
                "the message has crossed",
                () -> curl(machine, "GET", "/console-logs", TOKEN).contains("Grüße from afar"));
        Waiting.until(
                "the tab is listed",
                () -> curl(machine, "GET", "/current-url", TOKEN).contains("?far"));
        String saved = curl(machine, "POST", "/capture-screenshot", TOKEN);
        Path file = Path.of(Json.MAPPER.readTree(saved).path("path").asString(""));
        assertThat(file).as(saved).startsWith(home);
        assertThat(ImageIO.read(file.toFile()).getWidth()).isPositive();
    }

    private static String curl(List<String> machine, String method, String path, String token) {
        String url = "http://" + SERVER_ADDRESS + ":3025" + path;
        return Namespaces.run(machine, "curl", "-sS", "-m", "60", "-X", method, "--oauth2-bearer", token, url);
    }

    private Process start(List<String> machine, Class<?> main) throws IOException {
        List<String> command = new ArrayList<>(machine);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dporthole.attach=true",
                "-Dporthole.timeout=30s",
                "-Dporthole.load-timeout=2m",
                "-Dporthole.host=" + SERVER_ADDRESS,
                "-Dporthole.token=" + TOKEN,
                "-Dporthole.pairing-file=" + home.resolve("pairing.json"),
                "-Dporthole.out=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
