package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Command;
import dev.porthole.port.Query;
import dev.porthole.port.Size;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;
import dev.porthole.shared.DomCapture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Notes the page that the scenario works in: cheaply as a record of its document, or with a screenshot as well. */
final class PageCapturer {
    private static final Size USUAL_VIEWPORT = new Size(1280, 720);
    private static final int JPEG_QUALITY = 75;
    private static final int LONGEST_SNAPSHOT = 40_000;
    private static final long MOST_CHARACTERS = 16_000_000;
    private static final Duration CAPTURE_TIMEOUT = Duration.ofSeconds(1);

    private final TraceSessionAccess access;
    private final List<String> captures = new ArrayList<>();
    private @Nullable TabId tab;
    private @Nullable PageState latest;
    private @Nullable CompletableFuture<DomCapture> ordered;
    private Size viewport = USUAL_VIEWPORT;
    private String mark = "";
    private long characters;

    PageCapturer(TraceSessionAccess access) {
        this.access = access;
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
    PageState note() {
        if (tab == null || characters > MOST_CHARACTERS) {
            return null;
        }
        return access.send(new CaptureDom(tab, mark), CAPTURE_TIMEOUT)
                .map(this::stateOf)
                .orElse(null);
    }

    /** Has the page noted by the first call of a command that is about to be sent. False if that cannot be done. */
    boolean noteWith(Command<?> next) {
        if (next instanceof TabCommand<?> inTab
                && inTab.tab().equals(tab)
                && next instanceof Trait.InspectsFirst
                && characters <= MOST_CHARACTERS) {
            ordered = access.send(new CaptureDomLater(inTab.tab(), mark)).orElse(null);
        }
        return ordered != null;
    }

    /** Returns what {@link #noteWith} brought, once that command has ended. */
    @Nullable
    PageState collect() {
        CompletableFuture<DomCapture> capture = ordered;
        ordered = null;
        return capture == null || capture.cancel(false) ? null : stateOf(capture.join());
    }

    private @Nullable PageState stateOf(DomCapture capture) {
        if (!capture.mark().equals(mark)) {
            if (capture.whole()) {
                captures.clear();
            }
            captures.add(capture.json());
            characters += capture.json().length();
            mark = capture.mark();
            latest = new PageState(captures, viewport, null);
        }
        return latest;
    }

    @Nullable
    PageState photograph() {
        PageState noted = note();
        TabId shown = tab;
        Bytes jpeg = shown == null ? null : jpegOf(access, shown).orElse(null);
        if (shown == null || jpeg == null) {
            return noted;
        }
        String url = access.send(new DescribeTab(shown)).map(Tab::url).orElse("");
        var photo = new PageState.Photo(url, jpeg, snapshotOf(access, shown));
        return new PageState(noted == null ? List.of() : noted.captures, viewport, photo);
    }

    Size viewport() {
        return viewport;
    }

    static Optional<Bytes> jpegOf(TraceSessionAccess access, TabId tab) {
        return access.send(new Screenshot(tab, Query.PAGE, Screenshot.JPEG_QUALITY.is(JPEG_QUALITY)));
    }

    /** Cut between lines, so that no half of a secret escapes its mask. */
    static String snapshotOf(TraceSessionAccess access, TabId tab) {
        String yaml = access.send(new Snapshot(tab, Query.PAGE, Snapshot.REFS.is(false)))
                .orElse("");
        return yaml.length() <= LONGEST_SNAPSHOT
                ? yaml
                : yaml.substring(0, yaml.lastIndexOf('\n', LONGEST_SNAPSHOT) + 1) + "# The rest is left out.";
    }
}
