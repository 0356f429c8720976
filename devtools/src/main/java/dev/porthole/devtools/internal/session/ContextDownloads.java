package dev.porthole.devtools.internal.session;

import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.engine.shared.Directories;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Follows the downloads of a launched browser, each into a directory of its session. */
final class ContextDownloads {
    private static final Logger LOG = LoggerFactory.getLogger(ContextDownloads.class);

    private record Begun(String name, String url, Optional<TabId> tab) {}

    private final BrowserDevTools browser;
    private final Collection<BrowserSession> sessions;
    private final Map<String, Begun> begun = new HashMap<>();

    /** @param sessions a live view of the open sessions */
    ContextDownloads(BrowserDevTools browser, Collection<BrowserSession> sessions) {
        this.browser = browser;
        this.sessions = sessions;
    }

    CompletableFuture<JsonNode> allow(BrowserSession session) {
        return browser.send(
                "Browser.setDownloadBehavior",
                LaunchedBrowser.in(session)
                        .put("behavior", "allowAndName")
                        .put("downloadPath", directoryOf(session).toString())
                        .put("eventsEnabled", true));
    }

    void handle(BrowserDevTools.Event event) {
        JsonNode params = event.params();
        String guid = params.path("guid").asString("");
        if (event.method().equals("Browser.downloadWillBegin")) {
            begun.put(
                    guid,
                    new Begun(
                            params.path("suggestedFilename").asString(""),
                            params.path("url").asString(""),
                            tabOf(params.path("frameId").asString(""))));
        } else if (event.method().equals("Browser.downloadProgress")
                && !params.path("state").asString("").equals("inProgress")) {
            Begun download = begun.remove(guid);
            if (download != null && params.path("state").asString("").equals("completed")) {
                finish(guid, download);
            }
        }
    }

    void discard(BrowserSession session) {
        Directories.tryDelete(directoryOf(session));
    }

    // The directory tells the session even when the tab does not: a popup that becomes a download closes at once.
    private void finish(String guid, Begun download) {
        for (BrowserSession session : sessions) {
            Path file = directoryOf(session).resolve(guid);
            if (Files.exists(file)) {
                TabId tab = download.tab()
                        .or(() -> session.listedTabs().stream()
                                .filter(session::isActive)
                                .map(AttachedTab::id)
                                .findFirst())
                        .orElseGet(() -> new TabId(session.id(), "closed"));
                session.downloads()
                        .finished(tab, new Download(download.name(), download.url(), named(file, download.name())));
            }
        }
    }

    /** Gives the file its name, in a directory of its own, so that a second of that name replaces nothing. */
    private static Path named(Path file, String name) {
        try {
            Path directory = Files.createDirectories(file.resolveSibling(file.getFileName() + ".d"));
            Path renamed = directory.resolve(name).normalize();
            return directory.equals(renamed.getParent()) ? Files.move(file, renamed) : file;
        } catch (IOException | InvalidPathException e) {
            LOG.debug("{} keeps the name that the browser gave it", file, e);
            return file;
        }
    }

    private Optional<TabId> tabOf(String frame) {
        return sessions.stream()
                .flatMap(session -> session.listedTabs().stream())
                .filter(tab -> tab.frames().targetOf(frame).isPresent())
                .map(AttachedTab::id)
                .findFirst();
    }

    private Path directoryOf(BrowserSession session) {
        return browser.scratchDirectory().resolve("downloads-" + session.context());
    }
}
