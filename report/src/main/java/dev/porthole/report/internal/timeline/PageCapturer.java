package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Command;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.report.internal.format.Step;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;
import dev.porthole.shared.DomCapture;
import dev.porthole.shared.ListOpenRequests;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Notes the page that the scenario works in: cheaply as a record of its document, or with a screenshot as well. */
final class PageCapturer {
    private static final int JPEG_QUALITY = 60;
    private static final int LONGEST_SNAPSHOT = 40_000;
    private static final long MOST_CHARACTERS = 16_000_000;
    private static final Duration CAPTURE_TIMEOUT = Duration.ofSeconds(1);
    private static final PageState NO_PAGE = PageState.missing("No page was open.");
    private static final PageState UNREAD =
            PageState.missing("The page could not be read before the next command began.");

    private final TraceSessionAccess access;
    private final List<String> captures = new ArrayList<>();
    private final Set<TabId> tabs = new LinkedHashSet<>();
    private @Nullable TabId tab;
    private PageState latest = NO_PAGE;
    private @Nullable CompletableFuture<DomCapture> ordered;
    private Options<Emulate> emulation = Options.none();
    private boolean offline;
    private String mark = "";
    private long characters;

    PageCapturer(TraceSessionAccess access) {
        this.access = access;
    }

    void follow(Command<?> command) {
        if (command instanceof CloseTab close) {
            tab = close.tab().equals(tab) ? null : tab;
            tabs.remove(close.tab());
        } else if (command instanceof TabCommand<?> inTab) {
            tab = inTab.tab();
            tabs.add(tab);
        } else if (command instanceof Emulate emulate) {
            emulation = emulation.and(emulate.options());
        } else if (command instanceof SetOffline set) {
            offline = set.offline();
        }
    }

    PageState note() {
        if (tab == null) {
            return NO_PAGE;
        }
        if (characters > MOST_CHARACTERS) {
            return PageState.missing("The recording had reached its limit of 16 million characters.");
        }
        return access.send(new CaptureDom(tab, mark), CAPTURE_TIMEOUT)
                .map(this::stateOf)
                .orElseGet(() -> PageState.missing("The page could not be read. " + access.lastFailure()));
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
    PageState collect() {
        CompletableFuture<DomCapture> capture = ordered;
        ordered = null;
        return capture == null || capture.cancel(false) ? UNREAD : stateOf(capture.join());
    }

    private PageState stateOf(DomCapture capture) {
        if (!capture.mark().equals(mark)) {
            if (capture.whole()) {
                captures.clear();
            }
            captures.add(capture.json());
            characters += capture.json().length();
            mark = capture.mark();
            latest = new PageState(captures, emulation);
        }
        return latest;
    }

    PageState photograph() {
        PageState noted = note();
        TabId shown = tab;
        Bytes jpeg = shown == null ? null : jpegOf(access, shown).orElse(null);
        if (shown == null || jpeg == null) {
            return noted;
        }
        String url = access.send(new DescribeTab(shown)).map(Tab::url).orElse("");
        var photo = new PageState.Photo(url, jpeg, snapshotOf(access, shown));
        return noted.with(photo);
    }

    Options<Emulate> emulation() {
        return emulation;
    }

    boolean isOffline() {
        return offline;
    }

    /** The requests that have not ended, in the tabs that the scenario has used. It does not call the browser. */
    List<String> openRequests() {
        return openRequests(Options.none());
    }

    /** Each request that is open now, with whether its response has begun. */
    List<Step.OpenRequest> neverEnded() {
        List<String> unanswered = openRequests(ListOpenRequests.UNANSWERED.is(true));
        return openRequests().stream()
                .map(request -> new Step.OpenRequest(request, !unanswered.contains(request)))
                .toList();
    }

    private List<String> openRequests(Options<ListOpenRequests> options) {
        List<String> open = new ArrayList<>();
        // A tab that does not answer has closed by itself, and is not asked again.
        tabs.removeIf(used -> access.sendIfSupported(new ListOpenRequests(used, options))
                .map(open::addAll)
                .isEmpty());
        return open;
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
