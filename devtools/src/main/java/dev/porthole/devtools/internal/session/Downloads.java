package dev.porthole.devtools.internal.session;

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

/** A session's finished downloads. */
public final class Downloads {
    private final EventLog log;
    private final List<Download> finished = new CopyOnWriteArrayList<>();

    Downloads(EventLog log) {
        this.log = log;
    }

    void finished(TabId tab, Download download) {
        finished.add(download);
        log.add(new Event.Downloaded(tab, download));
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
                .with(Problem.CHOICES, finished.stream().map(Download::name).toList()));
    }
}
