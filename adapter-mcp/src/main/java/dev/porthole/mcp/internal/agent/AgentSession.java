package dev.porthole.mcp.internal.agent;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.ScenarioSteps;
import dev.porthole.bdd.shared.StepRunner;
import dev.porthole.port.Capability;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.SnapshotIfIdle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** An MCP client's session, with the last snapshot and event cursor sent to it, so a reply holds only what is new. */
public final class AgentSession {
    /** How long a reply waits for the work that its action began. */
    private static final Duration SETTLING = Duration.ofSeconds(3);

    private static final int MOST_TROUBLES = 5;

    private static final String NO_CHANGE = "Done. Nothing in the snapshot changed.";

    private static final Pattern ORIGIN = Pattern.compile("^https?://[^/?#]+");

    private record View(TabId tab, String url, List<String> lines) {}

    private final Browser own;
    private final Supplier<StepRunner> newStepRunner;
    private final TabNumbers numbers;
    private final NextStepHints nextStepHints;
    private final SnapshotPages pages;
    private final Map<Class<?>, Object> kept = new HashMap<>();
    private final GifRecorder gifRecorder = new GifRecorder();
    private @Nullable StepRunner stepRunner;
    private @Nullable View told;
    private final Map<SessionId, Long> toldEvents = new HashMap<>();
    private boolean hasRunScenario;
    private Runnable afterClosing = () -> {};

    AgentSession(Browser browser, Supplier<StepRunner> newStepRunner, TabNumbers numbers, NextStepHints nextStepHints) {
        this.numbers = numbers;
        this.nextStepHints = nextStepHints;
        this.pages = new SnapshotPages(nextStepHints);
        this.newStepRunner = newStepRunner;
        this.own = browser;
        if (browser.settings().isSet(Settings.MAIL)) {
            // Mail counts from when the runner is made, and another tool may cause some before the first sentence.
            sentences();
        }
    }

    /** The session that the tools work in. After <code>I am the user</code>, it is that user's. */
    public Browser browser() {
        return stepRunner == null ? own : stepRunner.user();
    }

    /** Follows the current tab, but not from a popup to its opener, where a ref would name another element. */
    public Page page() {
        return browser().strictlyFollowingPage();
    }

    /** Runs what was left for the end, and closes the sessions of all its users. A failure is only logged. */
    void close() {
        for (Runnable step : List.of(own::close, afterClosing)) {
            try {
                step.run();
            } catch (RuntimeException failure) {
                LoggerFactory.getLogger(AgentSession.class)
                        .warn(
                                "A session did not close cleanly: {}",
                                own.secrets().mask(String.valueOf(failure.getMessage())));
            }
        }
    }

    void afterClosing(Runnable tearDown) {
        afterClosing = tearDown;
    }

    /** Whether a scenario has run here, so that the next needs another session. */
    boolean hasRunScenario() {
        return hasRunScenario;
    }

    StepRunner.Result run(ScenarioSteps scenario) {
        hasRunScenario = true;
        return sentences().run(scenario);
    }

    public TabNumbers numbers() {
        return numbers;
    }

    /** The one object of this type that a set of tools keeps for as long as the session lasts. */
    public <T> T kept(Class<T> type, Supplier<T> fresh) {
        return type.cast(kept.computeIfAbsent(type, unused -> fresh.get()));
    }

    public GifRecorder gifRecorder() {
        return gifRecorder;
    }

    public SnapshotPages pages() {
        return pages;
    }

    public StepRunner sentences() {
        if (stepRunner == null) {
            stepRunner = newStepRunner.get();
        }
        return stepRunner;
    }

    /** The address, the title and the snapshot. */
    public String view() {
        Tab tab = browser().execute(new DescribeTab(page().id()));
        View view = look(tab);
        return "Page: " + words(tab) + "\n" + pages.first(view.lines());
    }

    /** The same, with the downloads, tabs and errors that the client has not been told of. */
    public String viewNow() {
        return report(() -> List.of(view()));
    }

    /** The session's base URL, or else the origin of its current tab. */
    Optional<String> site() {
        return own.settings()
                .find(Settings.BASE_URL)
                .or(() -> browser().tabs().stream()
                        .filter(Tab::active)
                        .flatMap(tab -> ORIGIN.matcher(tab.url()).results())
                        .map(MatchResult::group)
                        .findFirst());
    }

    /** The snapshot of a part of the page, masked, in lines. */
    public List<String> snapshot(Query target, Options<Snapshot> options) {
        return linesOf(browser().execute(new Snapshot(page().id(), target, options)));
    }

    private List<String> linesOf(String snapshot) {
        return browser().secrets().mask(snapshot).lines().toList();
    }

    String viewAfter(Runnable navigation) {
        navigation.run();
        return report(() -> settled(this::view));
    }

    /** Does something, and tells the whole page in another server's words, given the masked tab and snapshot. */
    public String wholeAfter(Runnable action, BiFunction<Tab, List<String>, String> wording) {
        action.run();
        return report(() -> settled(() -> whole(wording)));
    }

    public String whole(BiFunction<Tab, List<String>, String> wording) {
        Tab tab = browser().execute(new DescribeTab(page().id()));
        return wording.apply(masked(tab), look(tab).lines());
    }

    /** Whatever changed since the client last saw the page counts, so that its picture of the page stays whole. */
    public String changesBy(Runnable action) {
        action.run();
        return report(() -> changesAtAGlance().map(List::of).orElseGet(() -> settled(this::changes)));
    }

    /** An action that failed may still have changed the page, and the change is often the cause. Empty if none is known. */
    String changesDespiteFailure() {
        if (told == null) {
            return "";
        }
        try {
            String changes = changes();
            return changes.equals(NO_CHANGE)
                    ? ""
                    : "Meanwhile the page changed:\n" + changes.replace("\n" + NO_CHANGE, "");
        } catch (PortholeException unreadable) {
            return "";
        }
    }

    private View look(Tab tab) {
        View view = new View(tab.id(), tab.url(), snapshot(Query.PAGE, Options.none()));
        told = view;
        return view;
    }

    private String changes() {
        View before = told;
        Tab tab = browser().execute(new DescribeTab(page().id()));
        View now = look(tab);
        String place =
                before != null && before.tab().equals(now.tab()) && before.url().equals(now.url())
                        ? ""
                        : "Page: " + words(tab) + "\n";
        return place + changes(before, now);
    }

    /** Empty if the page may not have finished, or is not where the client last saw it. */
    private Optional<String> changesAtAGlance() {
        View before = told;
        if (before == null
                || !before.tab().equals(page().id())
                || !browser().supports(Capability.of(SnapshotIfIdle.class))) {
            return Optional.empty();
        }
        return browser()
                .execute(new SnapshotIfIdle(before.tab()), SETTLING)
                .filter(sight -> sight.url().equals(before.url()))
                .map(sight -> {
                    View now = new View(before.tab(), before.url(), linesOf(sight.snapshot()));
                    told = now;
                    return changes(before, now);
                });
    }

    private String changes(@Nullable View before, View now) {
        // Another user's session numbers its refs anew, so equal refs in another tab mean nothing.
        if (before == null
                || !before.tab().equals(now.tab())
                || (!before.lines().equals(now.lines()) && SnapshotDiff.shareNoElement(before.lines(), now.lines()))) {
            return pages.first(now.lines());
        }
        List<String> changed = SnapshotDiff.between(before.lines(), now.lines());
        if (changed.isEmpty()) {
            return NO_CHANGE;
        }
        List<String> shown = UntrustedText.fitting(changed);
        String rest = shown.size() < changed.size()
                ? "\n" + (changed.size() - shown.size()) + " more changes are left out. "
                        + nextStepHints.onMoreChanges()
                : "";
        return UntrustedText.fenced("diff", String.join("\n", shown)) + rest;
    }

    /** The action is done by now, so nothing that goes wrong in looking at its result makes it a failure. */
    private String report(Supplier<List<String>> look) {
        List<String> parts = new ArrayList<>();
        try {
            parts.addAll(look.get());
            gifRecorder.takeIfStarted(page());
        } catch (PortholeException failure) {
            parts.add(
                    switch (failure.code()) {
                        case DIALOG_OPEN -> EventFormatter.of(page().awaitDialog()) + " " + nextStepHints.onDialog();
                        case NO_SUCH_TAB -> leaveLostTab(false);
                        case CANCELLED, DISCONNECTED, TAB_CRASHED -> throw failure;
                        default -> "Done, but the page could not be read afterwards: " + failure.getMessage();
                    });
        }
        parts.addAll(news());
        return String.join("\n", parts);
    }

    /** What is seen once the page has settled, and a word if it did not. */
    private List<String> settled(Supplier<String> look) {
        Optional<String> busy = settle();
        return Stream.concat(Stream.of(look.get()), busy.stream()).toList();
    }

    private Optional<String> settle() {
        try {
            page().withTimeout(SETTLING).settle();
            return Optional.empty();
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.STILL_BUSY) {
                throw failure;
            }
            String open =
                    String.join(", ", failure.problem().get(Problem.CHOICES).orElse(List.of()));
            return Optional.of("The page is still busy"
                    + (open.isEmpty()
                            ? ""
                            : " with "
                                    + UntrustedText.quoted(browser().secrets().mask(open))) + ". "
                    + nextStepHints.onBusyPage());
        }
    }

    private List<String> news() {
        List<EventLog.Entry> entries =
                browser().events().since(toldEvents.getOrDefault(browser().id(), 0L));
        List<String> news = new ArrayList<>();
        List<String> troubles = new ArrayList<>();
        for (EventLog.Entry entry : entries) {
            toldEvents.put(browser().id(), entry.number() + 1);
            Event event = entry.event();
            if (event instanceof Event.Downloaded done) {
                news.add("Downloaded " + UntrustedText.quoted(done.download().name()) + " to "
                        + done.download().file());
            } else if (event instanceof Event.TabOpened opened) {
                newTab(opened.tab()).ifPresent(news::add);
            } else if (EventLog.isTrouble(event)
                    && !EventFormatter.logLine(event).isEmpty()) {
                troubles.add(UntrustedText.cut(browser().secrets().maskLogged(EventFormatter.logLine(event)), 300));
            }
        }
        if (!troubles.isEmpty()) {
            String more = troubles.size() > MOST_TROUBLES
                    ? " (the first " + MOST_TROUBLES + " of " + troubles.size() + ")"
                    : "";
            news.add("New errors" + more + ":\n"
                    + UntrustedText.fenced(
                            "text", troubles.stream().limit(MOST_TROUBLES).collect(Collectors.joining("\n"))));
        }
        return news;
    }

    private Optional<String> newTab(TabId id) {
        List<Tab> tabs = browser().tabs();
        return IntStream.range(0, tabs.size())
                .filter(index -> tabs.get(index).id().equals(id) && !id.equals(page().id()))
                .mapToObj(index -> nextStepHints.onNewTab(index, numbers.of(id), words(tabs.get(index))))
                .findFirst();
    }

    /** Makes the newest tab that is left the current one. */
    String leaveLostTab(boolean crashed) {
        TabId current = page().id();
        if (crashed) {
            page().close();
        }
        List<Tab> left = browser().tabs();
        if (left.stream().anyMatch(tab -> tab.id().equals(current))) {
            return "";
        }
        told = null;
        if (left.isEmpty()) {
            browser().newPage();
            return "The tab is gone. The current one is now blank.";
        }
        Tab newest = left.get(left.size() - 1);
        browser().page(newest.id()).activate();
        return "The tab is gone. The current one is now " + words(newest) + ".";
    }

    /** A tab's title and address, masked. */
    public String words(Tab tab) {
        return EventFormatter.of(masked(tab));
    }

    private Tab masked(Tab tab) {
        return new Tab(
                tab.id(),
                browser().secrets().mask(tab.url()),
                browser().secrets().mask(tab.title()),
                tab.active(),
                null);
    }

    /** The session's console messages, errors and requests that are wanted, oldest first; the newest if not all fit. */
    public String log(Predicate<Event> wanted, String ifNone) {
        List<String> lines = browser().events().since(0, Event.class).stream()
                .filter(wanted)
                .map(event -> browser().secrets().maskLogged(EventFormatter.logLine(event)))
                .filter(line -> !line.isEmpty())
                .toList();
        return UntrustedText.newest(lines, lines.size(), ifNone);
    }
}
