package dev.porthole.report.internal.timeline;

import dev.porthole.port.Command;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.StartVideo;
import dev.porthole.port.capture.StopVideo;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.report.internal.format.Media;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Films each tab from the scenario's first command there. */
final class Videos {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final TraceSessionAccess access;
    private final boolean wanted;
    private final Set<TabId> seen = new HashSet<>();
    private final Set<TabId> filming = new LinkedHashSet<>();
    private final List<Media> finished = new ArrayList<>();

    Videos(TraceSessionAccess access, boolean wanted) {
        this.access = access;
        this.wanted = wanted;
    }

    void before(Command<?> command) {
        if (!wanted || !(command instanceof TabCommand<?> inTab)) {
            return;
        }
        TabId tab = inTab.tab();
        boolean first = seen.add(tab);
        // A tab has one recording at a time, and the scenario's own goes first.
        if (command instanceof CloseTab || command instanceof StartVideo) {
            stop(tab);
        } else if (first && access.send(new StartVideo(tab), TIMEOUT).isPresent()) {
            filming.add(tab);
        } else if (first) {
            LoggerFactory.getLogger(Videos.class).warn("No video could be started. The log at level debug says why.");
        }
    }

    List<Media> finish() {
        List.copyOf(filming).forEach(this::stop);
        return finished;
    }

    private void stop(TabId tab) {
        if (filming.remove(tab)) {
            String name = finished.isEmpty() ? "video.webm" : "video-" + (finished.size() + 1) + ".webm";
            access.send(new StopVideo(tab), TIMEOUT)
                    .ifPresent(video -> finished.add(new Media(name, "video/webm", video.toBase64())));
        }
    }
}
