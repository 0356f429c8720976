package dev.porthole.devtools.shared.grid;

import static dev.porthole.engine.shared.Json.object;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.port.Event;
import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes the browser of a Grid's node look to the driver like one on this machine, for one session.
 *
 * <p>Files are carried to and from the node. The session gets the browser's default context in place of a new one,
 * because no other downloads into the directory that the node hands files out of.
 */
final class NodeBrowser implements BrowserDevTools {
    private static final String CONTEXT = "browserContextId";
    private static final Executor TRANSFERS = task -> DaemonThreads.start("porthole-grid-file", task);

    private final BrowserDevTools remote;
    private final GridFiles files;
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();
    private volatile Path downloads;
    private volatile @Nullable String downloadFailure;

    NodeBrowser(BrowserDevTools remote, GridFiles files) {
        this.remote = remote;
        this.files = files;
        downloads = remote.scratchDirectory();
        remote.listen(this::receive);
    }

    /** Why a download that the browser finished could not be had, if that has happened. */
    Optional<String> downloadFailure() {
        return Optional.ofNullable(downloadFailure);
    }

    @Override
    public CompletableFuture<JsonNode> send(String method, ObjectNode params) {
        return switch (method) {
            case "Target.createBrowserContext" -> defaultContext();
            case "Target.disposeBrowserContext" -> completedFuture(object());
            case "Browser.setDownloadBehavior" ->
                followDownloads(Path.of(params.path("downloadPath").asString()));
            default -> remote.send(method, params.deepCopy().without(CONTEXT));
        };
    }

    @Override
    public CompletableFuture<JsonNode> send(String sessionId, String method, ObjectNode params) {
        return method.equals("DOM.setFileInputFiles")
                ? CompletableFuture.supplyAsync(() -> withFilesOnTheNode(params), TRANSFERS)
                        .thenCompose(sent -> remote.send(sessionId, method, sent))
                : remote.send(sessionId, method, params);
    }

    /** The tab that the node's own driver opened is in it. */
    private CompletableFuture<JsonNode> defaultContext() {
        ObjectNode pages = object();
        pages.putArray("filter").addObject().put("type", "page");
        return remote.send("Target.getTargets", pages)
                .thenApply(targets -> object().set(CONTEXT, targets.findPath(CONTEXT)));
    }

    private ObjectNode withFilesOnTheNode(ObjectNode params) {
        ObjectNode sent = params.deepCopy();
        ArrayNode paths = sent.putArray("files");
        params.path("files").forEach(file -> paths.add(files.send(Path.of(file.asString()))));
        return sent;
    }

    private CompletableFuture<JsonNode> followDownloads(Path directory) {
        try {
            downloads = Files.createDirectories(directory);
        } catch (IOException e) {
            downloadFailure = "Cannot make a directory for downloads: " + e.getMessage();
        }
        return remote.send(
                "Browser.setDownloadBehavior",
                object().put("behavior", "default").put("eventsEnabled", true));
    }

    private void receive(Event event) {
        if (event.method().equals("Browser.downloadProgress")
                && event.params().path("state").asString("").equals("completed")) {
            TRANSFERS.execute(() -> fetchThenDeliver(event));
        } else {
            deliver(event);
        }
    }

    private void fetchThenDeliver(Event completed) {
        String path = completed.params().path("filePath").asString("");
        // The node chose the id, so it must not lead out of the directory.
        String id = completed.params().path("guid").asString("").replaceAll("[^\\w-]", "_");
        try {
            files.fetch(path, downloads.resolve(id));
            deliver(completed);
        } catch (IOException e) {
            downloadFailure = path + " was downloaded, and could not be fetched: " + e.getMessage();
        }
    }

    /** Listeners expect one event at a time. */
    private synchronized void deliver(Event event) {
        listeners.forEach(listener -> listener.accept(event));
    }

    @Override
    public void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    @Override
    public void onEnd(Consumer<String> listener) {
        remote.onEnd(listener);
    }

    @Override
    public Path scratchDirectory() {
        return remote.scratchDirectory();
    }

    @Override
    public long heard() {
        return remote.heard();
    }

    @Override
    public boolean isAwaited() {
        return remote.isAwaited();
    }

    @Override
    public CompletableFuture<?> probe() {
        return remote.probe();
    }

    @Override
    public void cut(String reason) {
        remote.cut(reason);
    }
}
