package dev.porthole.report.internal.timeline;

import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.Linker;
import dev.porthole.shared.Resources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A spare tab in which recorded pages are drawn again. It stands on a stubbed, empty page of the recorded origin, so
 * that styles, fonts and images load with the session's cookies, and none of the site's scripts runs.
 */
final class ReplayTab implements AutoCloseable {
    /**
     * What came of drawing a page.
     *
     * @param tab null unless its elements are where the page had them
     * @param flaw why it does not look as the page did; empty if it does
     */
    record Drawing(@Nullable TabId tab, String flaw) {}

    private static final Pattern ORIGIN = Pattern.compile("https?://[^/?#]+");
    private static final String PATH = "/.porthole-replay";
    private static final String QUIRKS_PATH = PATH + "-quirks";
    private static final String BLANK = "about:blank";
    private static final String POLICY = "script-src 'none'; frame-src 'none'; object-src 'none'";
    private static final String RESOURCES = "/dev/porthole/report/replay/";
    private static final String REDRAW = Linker.link(ReplayTab.class, RESOURCES + "redraw.js") + ".redraw";

    private final TraceSessionAccess access;
    private final SessionId session;
    private final ReplayDevice device;
    private final boolean reconnects;
    private @Nullable TabId tab;
    private String address = BLANK;
    private boolean stubbed;
    private @Nullable Drawing failure;

    /**
     * @param emulation what the session emulates now
     * @param reconnects whether to empty the session's other tabs and bring it back online
     */
    ReplayTab(TraceSessionAccess access, SessionId session, Options<Emulate> emulation, boolean reconnects) {
        this.access = access;
        this.session = session;
        this.device = new ReplayDevice(access, session, emulation);
        this.reconnects = reconnects;
    }

    /** After one failure it gives up, since the browser may be gone or hung. */
    Drawing draw(RecordedPage page, Options<Emulate> emulation) {
        if (failure != null) {
            return failure;
        }
        return open().flatMap(opened -> {
                    device.match(opened, page, emulation);
                    return drawAt(opened, addressFor(page), page).or(() -> {
                        // A service worker answered in the stub's place, or the session is offline.
                        stubbed = false;
                        return drawAt(opened, BLANK, page);
                    });
                })
                .orElseGet(this::giveUp);
    }

    Drawing giveUp() {
        failure = new Drawing(null, "The page could not be redrawn. " + access.lastFailure());
        return failure;
    }

    @Override
    public void close() {
        if (tab != null) {
            access.send(new CloseTab(tab));
            device.restore();
        }
    }

    private Optional<TabId> open() {
        if (tab == null) {
            String html = Resources.text(ReplayTab.class, RESOURCES + "empty.html");
            stubbed = stub(PATH, html) && stub(QUIRKS_PATH, html.substring(html.indexOf("<html")));
            tab = access.send(new OpenTab(session)).map(Tab::id).orElse(null);
            if (tab != null && reconnects) {
                reconnect(tab);
            }
        }
        return Optional.ofNullable(tab);
    }

    /** The site's pages go first, or they would send what they had saved up while offline. */
    private void reconnect(TabId spare) {
        access.send(new ListTabs(session))
                .filter(tabs -> tabs.stream()
                        .map(Tab::id)
                        .allMatch(id -> id.equals(spare)
                                || access.send(new Navigate(id, BLANK)).isPresent()))
                .ifPresent(emptied -> access.send(new SetOffline(session, false)));
    }

    private boolean stub(String path, String html) {
        Reply reply = Reply.text("text/html", html).withHeader("content-security-policy", POLICY);
        return access.send(new StubRequests(session, new UrlPattern(path), reply))
                .isPresent();
    }

    private String addressFor(RecordedPage page) {
        Matcher origin = ORIGIN.matcher(page.url());
        return stubbed && origin.lookingAt() ? origin.group() + (page.inQuirksMode() ? QUIRKS_PATH : PATH) : BLANK;
    }

    private Optional<Drawing> drawAt(TabId opened, String wanted, RecordedPage page) {
        if (!wanted.equals(address)) {
            address = wanted;
            if (access.send(new Navigate(opened, wanted)).isEmpty()) {
                return Optional.empty();
            }
        }
        return access.send(new Evaluate(opened, Query.PAGE, REDRAW, Evaluate.ARGUMENTS.is(List.of(page.json()))))
                .map(result -> result.value() instanceof Map<?, ?> verdict
                        ? new Drawing(
                                Boolean.TRUE.equals(verdict.get("laidOut")) ? opened : null,
                                String.valueOf(verdict.get("flaw")))
                        : null);
    }
}
