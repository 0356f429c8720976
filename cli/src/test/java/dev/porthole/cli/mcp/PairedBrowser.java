package dev.porthole.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import dev.porthole.port.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The user's own Chromium, with the extension paired. Its DevTools pipe stands in for the user at the popup. */
final class PairedBrowser implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();

    private final Process process;
    private final Scanner replies;
    private final String popup;
    private int lastId;

    /** The directory is this user's XDG_CONFIG_HOME, where the browser has its profile and Porthole its pairing. */
    PairedBrowser(Path configuration) throws IOException {
        Path extension = configuration.resolve("extension");
        ExtensionFiles.copyTo(extension);
        Path executable = Settings.load()
                .find(Settings.BROWSER_PATH)
                .or(() -> InstalledBrowsers.find("chromium"))
                .orElseThrow();
        var command = new ProcessBuilder(
                "/bin/sh",
                "-c",
                "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1",
                "sh",
                executable.toString(),
                "--headless",
                "--remote-debugging-pipe",
                "--enable-unsafe-extension-debugging",
                "--user-data-dir=" + configuration.resolve("chromium"),
                "--no-first-run",
                "--password-store=basic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,NetworkTimeServiceQuerying",
                "about:blank");
        if (System.getProperty("user.name").equals("root")) {
            command.command().add("--no-sandbox");
        }
        command.environment().put("XDG_CONFIG_HOME", configuration.toString());
        process = command.start();
        replies = new Scanner(process.getInputStream(), UTF_8).useDelimiter("\0");
        send(Map.of(), "Extensions.loadUnpacked", Map.of("path", extension.toString()));
        String target = open("chrome-extension://" + ExtensionFiles.ID + "/popup/popup.html", true);
        popup = send(Map.of(), "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .path("sessionId")
                .asString();
        awaitPopup("Not paired");
        Secret secret = Pairing.renew(
                Settings.defaults().with(Settings.PAIRING_FILE, configuration.resolve("porthole/pairing.json")));
        inPopup("document.querySelector('#code').value = '" + Pairing.code(secret, freePort())
                + "'; document.querySelector('#pair').click()");
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    static void await(String what, BooleanSupplier condition) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(30));
        while (!condition.getAsBoolean()) {
            assertThat(deadline.expired()).as("waited in vain until " + what).isFalse();
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }

    /** Opens a page as the user would, and shares it in the popup. */
    void share(String url) {
        open(url, false);
        await("the tab is shared", () -> {
            inPopup(
                    "chrome.tabs.query({ url: 'http://127.0.0.1/*', active: true, status: 'complete' })"
                            + ".then(([tab]) => tab && chrome.runtime.connect().postMessage({ control: 'share', tabId: tab.id }))");
            return popupText().contains("Shared by you");
        });
    }

    String popupText() {
        return inPopup("document.body?.innerText").asString("");
    }

    void awaitPopup(String text) {
        await("the popup shows " + text, () -> popupText().contains(text));
    }

    JsonNode inPopup(String expression) {
        return send(
                        Map.of("sessionId", popup),
                        "Runtime.evaluate",
                        Map.of("expression", expression, "returnByValue", true, "awaitPromise", true))
                .at("/result/value");
    }

    private String open(String url, boolean background) {
        return send(Map.of(), "Target.createTarget", Map.of("url", url, "background", background))
                .path("targetId")
                .asString();
    }

    private JsonNode send(Map<String, ?> address, String method, Map<String, ?> params) {
        Map<String, Object> request = new HashMap<>(address);
        request.putAll(Map.of("id", ++lastId, "method", method, "params", params));
        try {
            process.getOutputStream().write((JSON.writeValueAsString(request) + "\0").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        JsonNode reply;
        do {
            reply = JSON.readTree(replies.next());
        } while (reply.path("id").asInt(0) != lastId);
        return reply.path("result");
    }

    @Override
    public void close() throws IOException {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.getOutputStream().close();
        process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join().destroyForcibly();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
