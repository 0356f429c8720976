package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Problem;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A session's finished downloads. */
public final class SessionDownloads {
    private final EventLog log;
    private final List<Download> finished = new CopyOnWriteArrayList<>();
    private volatile @Nullable String lastFailure;

    public SessionDownloads(EventLog log) {
        this.log = log;
    }

    public void finished(TabId tab, Download download) {
        finished.add(download);
        log.add(new Event.Downloaded(tab, download));
    }

    /** Notes why a download that the browser finished could not be saved. */
    public void failed(String reason) {
        lastFailure = reason;
    }

    public Attempt<Download> await(AwaitDownload command, Deadline deadline) {
        long cursor = log.cursor();
        Optional<String> name = command.options().get(AwaitDownload.NAME);
        Optional<Download> newest = finished.stream()
                .filter(download -> name.map(download.name()::equals).orElse(true))
                .reduce((older, newer) -> newer);
        if (newest.isPresent()) {
            return Attempt.done(newest.get());
        }
        log.awaitChange(cursor, deadline);
        return Attempt.notReady(Problem.of(ErrorCode.NO_DOWNLOAD)
                .with(Problem.EXPECTED, name.orElse(null))
                .with(Problem.CHOICES, finished.stream().map(Download::name).toList())
                .with(Problem.REASON, lastFailure));
    }
}
