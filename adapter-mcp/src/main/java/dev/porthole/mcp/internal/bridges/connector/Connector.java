package dev.porthole.mcp.internal.bridges.connector;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.audit.Category;
import dev.porthole.audit.Lighthouse;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.port.Deadline;
import dev.porthole.port.network.Origins;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the connector answers, as values that JSON can hold. It knows no transport, and any thread may use it. */
public final class Connector implements AutoCloseable {
    private static final Duration FOR_LAST_BODIES = Duration.ofSeconds(2);

    /** An address that a client has called the current one. It holds until a tab goes anywhere. */
    private record Named(String url, long navigations) {}

    private final Settings settings;
    private final OutputSanitizer out;
    private final Logs logs;
    private final EventCollector eventCollector;
    private final ConnectorSessions sessions;
    private final Selection selection;
    private final Audits audits;
    private volatile @Nullable Named named;

    /** Does nothing until {@link #start}. */
    public Connector(Settings settings, Agents agents) {
        this.settings = settings;
        out = new OutputSanitizer(agents::mask, settings.get(Settings.CONNECTOR_TEXT_LIMIT));
        logs = new Logs(settings.get(Settings.CONNECTOR_LOG_LIMIT));
        eventCollector = new EventCollector(logs);
        sessions = new ConnectorSessions(settings, agents, eventCollector);
        selection = new Selection(out);
        audits = new Audits(out);
    }

    /** From now on, follows each new session, and in the user's own browser the tabs that they share. */
    public void start() {
        sessions.startWatching();
    }

    /** Opens a tab that is the server's own, and outlives every client. */
    public Page openPage() {
        return sessions.openPage();
    }

    public List<Map<String, Object>> logs(LogQuery query) {
        if (query.tab().isPresent()) {
            // Refuses a tab that there is not.
            sessions.tab(query.tab());
        }
        sessions.takeInSharedTabs();
        eventCollector.catchUp();
        logs.fetchBodies(Deadline.after(FOR_LAST_BODIES));
        return logs.of(query.logs()).stream()
                .filter(entry -> query.tab().map(tab -> tab == entry.tab()).orElse(true))
                .map(entry -> entry.shown(out))
                .filter(query::wants)
                .toList();
    }

    public void wipeLogs() {
        eventCollector.catchUp();
        logs.wipe();
    }

    /** The tab of this number, or else the current one. */
    TabView tab(Optional<Integer> number) {
        return view(sessions.tab(number));
    }

    public List<Map<String, Object>> tabs() {
        List<WatchedTab> open = sessions.tabs();
        Optional<WatchedTab> current = ConnectorSessions.current(open);
        List<Map<String, Object>> listed = new ArrayList<>();
        for (WatchedTab tab : open.stream()
                .sorted(Comparator.comparingInt(WatchedTab::number))
                .toList()) {
            try {
                Map<String, Object> info = view(tab).info();
                info.put("current", current.equals(Optional.of(tab)));
                listed.add(info);
            } catch (PortholeException closedMeanwhile) {
                // Then it is not one of them.
            }
        }
        return listed;
    }

    public Object selectedElement(Optional<Integer> tab) {
        return tab.isPresent() ? selection.in(sessions.tab(tab)) : selection.among(sessions.tabs());
    }

    /** An empty one selects nothing. */
    public void select(Map<?, ?> element) {
        selection.post(element, sessions.tabs());
    }

    /** Empty if there is no tab. */
    public String currentUrl() {
        return out.whole(namedUrl()
                .or(() -> ConnectorSessions.current(sessions.tabs())
                        .map(tab -> tab.describe().url()))
                .orElse(""));
    }

    /** Says what the next audits are of. No tab goes there. */
    public void nameCurrentUrl(String url) {
        if (!url.matches("(?i)https?://\\P{Cntrl}+")) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "Send \"url\" as an http or https address.");
        }
        new Origins(settings.get(Settings.ALLOW_ORIGIN), settings.get(Settings.BLOCK_ORIGIN))
                .refusal(url)
                .ifPresent(reason -> {
                    throw new PortholeException(ErrorCode.FORBIDDEN, reason);
                });
        named = new Named(url, eventCollector.navigations());
    }

    private Optional<String> namedUrl() {
        return Optional.ofNullable(named)
                .filter(last -> last.navigations() == eventCollector.navigations())
                .map(Named::url);
    }

    /** Audits the page of that tab, or else the current address. */
    public Map<String, Object> audit(Category category, Optional<Integer> tab, Consumer<String> progress) {
        Optional<String> elsewhere = namedUrl().filter(url -> tab.isEmpty() && !isShown(url));
        return elsewhere.isPresent()
                ? audits.run(Lighthouse.of(elsewhere.get(), settings), category, progress)
                : sessions.tab(tab).use(page -> audits.run(Lighthouse.of(page), category, progress));
    }

    private boolean isShown(String url) {
        return ConnectorSessions.current(sessions.tabs())
                .filter(tab -> tab.describe().url().equals(url))
                .isPresent();
    }

    public Map<String, Object> status() {
        int tabs = sessions.tabs().size();
        Map<String, Object> status = object("connected", sessions.isAttached() ? isReachable() : tabs > 0);
        status.put("browser", sessions.isAttached() ? "attached" : "launched");
        status.put("backend", settings.get(Settings.BACKEND));
        status.put("tabs", tabs);
        sessions.problem().ifPresent(problem -> status.put("problem", problem));
        audits.progress().ifPresent(progress -> status.put("audit", progress));
        return status;
    }

    /** Whether a session can be opened without waiting for the user's browser. */
    public boolean isReachable() {
        return sessions.problem().isEmpty();
    }

    /** For a failure's words, which may quote an address. */
    public String withoutSecrets(String text) {
        return out.whole(text);
    }

    private TabView view(WatchedTab tab) {
        return new TabView(tab, out, settings.find(Settings.CONNECTOR_SCREENSHOT_DIR));
    }

    @Override
    public void close() {
        sessions.close();
    }
}
