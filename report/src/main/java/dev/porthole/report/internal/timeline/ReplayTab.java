package dev.porthole.report.internal.timeline;

import dev.porthole.port.Query;
import dev.porthole.port.SessionId;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.Linker;
import dev.porthole.shared.Resources;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A spare tab in which recorded pages are drawn again. It stands on a stubbed, empty page of the recorded origin, so
 * that styles, fonts and images load with the session's cookies, and none of the site's scripts runs.
 */
final class ReplayTab implements AutoCloseable {
    private static final Pattern ORIGIN = Pattern.compile("https?://[^/?#]+");
    private static final String PATH = "/.porthole-replay";
    private static final String QUIRKS_PATH = PATH + "-quirks";
    private static final String BLANK = "about:blank";
    private static final String POLICY = "script-src 'none'; frame-src 'none'; object-src 'none'";
    private static final String RESOURCES = "/dev/porthole/report/replay/";
    private static final String REDRAW = Linker.link(ReplayTab.class, RESOURCES + "redraw.js") + ".redraw";

    private final TraceSessionAccess access;
    private final SessionId session;
    private @Nullable TabId tab;
    private Size viewport;
    private String address = BLANK;
    private boolean stubbed;
    private boolean broken;

    ReplayTab(TraceSessionAccess access, SessionId session, Size viewport) {
        this.access = access;
        this.session = session;
        this.viewport = viewport;
    }

    /** Gives the tab that now shows the page. After one failure it gives up, since the browser may be gone or hung. */
    Optional<TabId> draw(RecordedPage page, Size size) {
        if (broken) {
            return Optional.empty();
        }
        Optional<TabId> drawn = open().filter(opened -> {
            if (!size.equals(viewport)) {
                access.send(new Emulate(session, Emulate.VIEWPORT.is(size)));
                viewport = size;
            }
            if (drawAt(opened, addressFor(page), page)) {
                return true;
            }
            // A service worker answered in the stub's place, or the session is offline.
            stubbed = false;
            return drawAt(opened, BLANK, page);
        });
        broken = drawn.isEmpty();
        return drawn;
    }

    void giveUp() {
        broken = true;
    }

    @Override
    public void close() {
        if (tab != null) {
            access.send(new CloseTab(tab));
        }
    }

    private Optional<TabId> open() {
        if (tab == null) {
            String html = Resources.text(ReplayTab.class, RESOURCES + "empty.html");
            stubbed = stub(PATH, html) && stub(QUIRKS_PATH, html.substring(html.indexOf("<html")));
            tab = access.send(new OpenTab(session)).map(Tab::id).orElse(null);
        }
        return Optional.ofNullable(tab);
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

    private boolean drawAt(TabId opened, String wanted, RecordedPage page) {
        if (!wanted.equals(address)) {
            address = wanted;
            if (access.send(new Navigate(opened, wanted)).isEmpty()) {
                return false;
            }
        }
        return access.send(new Evaluate(opened, Query.PAGE, REDRAW, Evaluate.ARGUMENTS.is(List.of(page.json()))))
                .filter(result -> Boolean.TRUE.equals(result.value()))
                .isPresent();
    }
}
