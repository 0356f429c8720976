package dev.porthole.playwright.internal.session;

import dev.porthole.engine.shared.Directories;
import dev.porthole.engine.shared.session.SessionDownloads;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a session's downloads are saved. Each gets a directory of its own, so that names cannot clash. */
final class DownloadDirectory {
    private static final int LONGEST_NAME = 60;

    private final Path directory;

    private final SessionDownloads downloads;
    private int count;
    private boolean discarded;

    DownloadDirectory(Path directory, SessionDownloads downloads) {
        this.directory = directory;

        this.downloads = downloads;
    }

    void watch(PlaywrightTab tab) {
        tab.page().on("download", event -> {
            String name = Fields.text(event, "suggestedFilename");
            Futures.unattended(tab.page()
                    .get(event.path("artifact"))
                    .call("pathAfterFinished")
                    .thenApply(path -> Path.of(Fields.text(path, "value")))
                    .thenAcceptAsync(path -> collect(tab.id(), name, Fields.text(event, "url"), path)));
        });
    }

    synchronized void discard() {
        discarded = true;
        Directories.tryDelete(directory);
    }

    private synchronized void collect(TabId tab, String name, String url, Path path) {
        if (discarded) {
            return;
        }
        try {
            Path file = Files.createDirectories(directory.resolve(String.valueOf(++count)))
                    .resolve(fileName(name));
            Files.move(path, file);
            downloads.finished(tab, new Download(name, url, file));
        } catch (IOException e) {
            downloads.failed("\"" + name + "\" was downloaded, and could not be saved: " + e.getMessage());
        }
    }

    // The page chose the name. What is kept of it is valid on every file system, in every locale.
    private static String fileName(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9._ -]", "_");
        String end = plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
        return end.matches("[. ]*") ? "download" : end;
    }
}
