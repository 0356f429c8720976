package dev.porthole.conformance.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.conformance.ChosenChromium;
import dev.porthole.engine.shared.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A browser that Porthole did not start. Its own DevTools pipe stands in for the user's hands and eyes. */
final class UsersBrowser implements AutoCloseable {
    private final Process process;
    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();

    UsersBrowser(Path profile, Path extension) throws IOException {
        this(List.of(), profile, extension);
    }

    /** The launcher is a command that runs the rest of its line elsewhere. */
    UsersBrowser(List<String> launcher, Path profile, Path extension) throws IOException {
        Path executable = ChosenChromium.executable();
        var command = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1",
                "sh",
                executable.toString(),
                "--headless",
                "--remote-debugging-pipe",
                "--user-data-dir=" + profile,
                "--enable-unsafe-extension-debugging",
                "--no-first-run",
                "--password-store=basic",
                "--use-mock-keychain",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,NetworkTimeServiceQuerying"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        command.addAll(0, launcher);
        process = new ProcessBuilder(command).start();
        var reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
        send("Extensions.loadUnpacked", Json.object().put("path", extension.toString()));
    }

    static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** A page as the user has it. */
    final class Window {
        private final String targetId;
        private final String sessionId;

        private Window(String targetId) {
            this.targetId = targetId;
            ObjectNode params = Json.object().put("targetId", targetId).put("flatten", true);
            this.sessionId = UsersBrowser.this
                    .send("Target.attachToTarget", params)
                    .path("sessionId")
                    .asString();
        }

        String targetId() {
            return targetId;
        }

        JsonNode evaluate(String expression) {
            ObjectNode params = Json.object()
                    .put("expression", expression)
                    .put("returnByValue", true)
                    .put("awaitPromise", true);
            return send("Runtime.evaluate", params).at("/result/value");
        }

        JsonNode send(String method, ObjectNode params) {
            return call(Json.object().put("sessionId", sessionId), method, params);
        }

        void close() {
            UsersBrowser.this.send("Target.closeTarget", Json.object().put("targetId", targetId));
        }
    }

    Window open(String url, boolean inFront) {
        ObjectNode params = Json.object().put("url", url).put("background", !inFront);
        var window =
                new Window(send("Target.createTarget", params).path("targetId").asString());
        Waiting.until(
                url + " has loaded",
                () -> window.evaluate("document.readyState + location.href")
                        .asString("")
                        .equals("complete" + url));
        return window;
    }

    /** Waits for a page or frame that the browser opens by itself. */
    Window awaitTarget(String urlPart) {
        Supplier<Optional<String>> id = () -> send("Target.getTargets", Json.object())
                .path("targetInfos")
                .valueStream()
                .filter(target -> target.path("url").asString().contains(urlPart))
                .map(target -> target.path("targetId").asString())
                .findFirst();
        Waiting.until(urlPart + " has opened", () -> id.get().isPresent());
        return new Window(id.get().orElseThrow());
    }

    JsonNode send(String method, ObjectNode params) {
        return call(Json.object(), method, params);
    }

    @Override
    public void close() throws IOException {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.getOutputStream().close();
        Waiting.get(process.onExit());
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    private JsonNode call(ObjectNode request, String method, ObjectNode params) {
        int id = lastId.incrementAndGet();
        var reply = new CompletableFuture<JsonNode>();
        replies.put(id, reply);
        request.put("id", id).put("method", method).set("params", params);
        try {
            process.getOutputStream().write((request + "\0").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Waiting.get(reply).path("result");
    }

    private void read() {
        try (var messages = new Scanner(process.getInputStream(), UTF_8).useDelimiter("\0")) {
            messages.tokens()
                    .map(Json.MAPPER::readTree)
                    .filter(message -> message.has("id"))
                    .forEach(reply -> replies.remove(reply.path("id").asInt()).complete(reply));
        }
    }
}
