package dev.porthole.playwright.internal.session;

import dev.porthole.engine.shared.Directories;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A session's downloads. Each is brought to a directory of its own, so that names cannot clash. */
final class Downloads {
    private static final int LONGEST_NAME = 60;

    private final Path directory;

    private final EventLog log;
    private final List<Download> finished = new CopyOnWriteArrayList<>();
    private volatile @Nullable String lastFailure;
    private int count;
    private boolean discarded;

    Downloads(Path directory, EventLog log) {
        this.directory = directory;

        this.log = log;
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

    /** Oldest first. */
    List<Download> finished() {
        return List.copyOf(finished);
    }

    /** Why a download that the browser finished could not be had, if that has happened. */
    @Nullable
    String lastFailure() {
        return lastFailure;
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
            var download = new Download(name, url, file);
            finished.add(download);
            log.add(new Event.Downloaded(tab, download));
        } catch (IOException e) {
            lastFailure = "\"" + name + "\" was downloaded, and could not be saved: " + e.getMessage();
        }
    }

    // The page chose the name. What is kept of it is valid on every file system, in every locale.
    private static String fileName(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9._ -]", "_");
        String end = plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
        return end.matches("[. ]*") ? "download" : end;
    }
}
