package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Command;
import dev.porthole.port.Query;
import dev.porthole.port.Size;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.DomCapture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notes the page that the scenario works in: cheaply as a record of its document, or with a screenshot as well. */
final class Camera {
    private static final Size USUAL_VIEWPORT = new Size(1280, 720);
    private static final int JPEG_QUALITY = 75;
    private static final int LONGEST_SNAPSHOT = 40_000;
    private static final long MOST_CHARACTERS = 16_000_000;
    private static final Duration CAPTURE_PATIENCE = Duration.ofSeconds(1);

    private final Probe probe;
    private final List<String> captures = new ArrayList<>();
    private @Nullable TabId tab;
    private @Nullable Moment latest;
    private Size viewport = USUAL_VIEWPORT;
    private String mark = "";
    private long characters;

    Camera(Probe probe) {
        this.probe = probe;
    }

    void follow(Command<?> command) {
        if (command instanceof CloseTab close) {
            tab = close.tab().equals(tab) ? null : tab;
        } else if (command instanceof TabCommand<?> inTab) {
            tab = inTab.tab();
        } else if (command instanceof Emulate emulate) {
            viewport = emulate.options().get(Emulate.VIEWPORT).orElse(viewport);
        }
    }

    /** Null if there is no page, or it cannot be read: under a dialog, for one. */
    @Nullable
    Moment note() {
        if (tab == null || characters > MOST_CHARACTERS) {
            return null;
        }
        DomCapture capture =
                probe.send(new CaptureDom(tab, mark), CAPTURE_PATIENCE).orElse(null);
        if (capture == null) {
            return null;
        }
        if (!capture.mark().equals(mark)) {
            if (capture.whole()) {
                captures.clear();
            }
            captures.add(capture.json());
            characters += capture.json().length();
            mark = capture.mark();
            latest = new Moment(captures, viewport, null);
        }
        return latest;
    }

    @Nullable
    Moment photograph() {
        Moment noted = note();
        TabId shown = tab;
        Bytes jpeg = shown == null ? null : jpegOf(probe, shown).orElse(null);
        if (shown == null || jpeg == null) {
            return noted;
        }
        String url = probe.send(new DescribeTab(shown)).map(Tab::url).orElse("");
        var photo = new Moment.Photo(url, jpeg, snapshotOf(probe, shown));
        return new Moment(noted == null ? List.of() : noted.captures, viewport, photo);
    }

    Size viewport() {
        return viewport;
    }

    static Optional<Bytes> jpegOf(Probe probe, TabId tab) {
        return probe.send(new Screenshot(tab, Query.PAGE, Screenshot.JPEG_QUALITY.is(JPEG_QUALITY)));
    }

    /** Cut between lines, so that no half of a secret escapes its mask. */
    static String snapshotOf(Probe probe, TabId tab) {
        String yaml = probe.send(new Snapshot(tab, Query.PAGE, Snapshot.REFS.is(false)))
                .orElse("");
        return yaml.length() <= LONGEST_SNAPSHOT
                ? yaml
                : yaml.substring(0, yaml.lastIndexOf('\n', LONGEST_SNAPSHOT) + 1) + "# The rest is left out.";
    }
}
