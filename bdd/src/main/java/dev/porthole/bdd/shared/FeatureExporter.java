package dev.porthole.bdd.shared;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.bdd.internal.export.CommandToSteps;
import dev.porthole.bdd.internal.export.FeatureWriter;
import dev.porthole.bdd.internal.export.ScenarioDraft;
import dev.porthole.bdd.internal.export.SecretVariables;
import dev.porthole.bdd.internal.export.SessionFollower;
import dev.porthole.bdd.internal.export.StepLog;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.TabCommand;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.PerUserInterceptor;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes what is done in a session as a feature that replays it. Give it to the session as an interceptor, and then
 * {@link #watch} the session. Commands that only read, or that fail before they reach the page, are left out. A ref
 * becomes a target that picks its element on fresh data too, and a password becomes <code>${env.NAME}</code>.
 */
public final class FeatureExporter implements PerUserInterceptor {
    private static final Duration USUAL_TIMEOUT = Settings.defaults().get(Settings.TIMEOUT);
    private static final Pattern USER = Pattern.compile("\\S+ (?:I )?am the user (" + Quoted.PATTERN + ")");
    private static final Pattern QUOTED = Pattern.compile(Quoted.PATTERN);

    /** Where the sentence that is running sent its first command to a tab. */
    private record Start(String user, String url) {}

    private final SecretVariables secrets;
    private final List<StepLog> earlier = new ArrayList<>();
    private final Map<String, SessionFollower> followers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> namedRefs = new HashMap<>();
    private StepLog log;
    private Settings settings = Settings.defaults();
    private @Nullable Browser browser;
    private String user = "";
    private Duration pauses = Duration.ZERO;
    private boolean droppedSessions;
    private boolean paused;
    private boolean inSentence;
    private @Nullable Start start;

    /** For a session whose sentences read no variables. */
    public FeatureExporter() {
        this(name -> null);
    }

    /** The function gives what a sentence's <code>${env.NAME}</code> reads. No other password is given such a name. */
    public FeatureExporter(Function<String, @Nullable String> environment) {
        this.secrets = new SecretVariables(environment);
        this.log = new StepLog(secrets, "", "");
    }

    /** Follows this session from now on. Each session is a scenario. */
    public synchronized void watch(Browser session) {
        if (!log.isEmpty()) {
            earlier.add(log);
        }
        while (earlier.stream().mapToInt(StepLog::size).sum() > StepLog.MOST_STEPS) {
            earlier.remove(0);
            droppedSessions = true;
        }
        browser = session;
        settings = session.settings();
        log = new StepLog(secrets, settings.find(Settings.BASE_URL).orElse(""), session.unique());
        user = "";
        pauses = Duration.ZERO;
        followers.clear();
        followers.put("", new SessionFollower(log, "", () -> session, namedRefs));
    }

    /** Enters a tab that a replay will not have, such as a shared one. If it is the first, the replay opens its URL. */
    public synchronized void startIn(Tab tab, Runnable enter) {
        SessionFollower follower = followers.get(user);
        if (follower == null || follower.hasOpenedTab()) {
            enter.run();
            return;
        }
        unrecorded(() -> {
            enter.run();
            return tab;
        });
        follower.startIn(tab);
    }

    /** Forgets what has been done. The next export begins on the page where its first step is done. */
    public synchronized void beginAfresh() {
        earlier.clear();
        droppedSessions = false;
        log.beginAfresh();
    }

    /** The secrets that exports name, by the names of their variables. */
    public synchronized Map<String, String> secrets() {
        return secrets.values();
    }

    /** The last session as a feature. Fails with {@code INVALID_ARGUMENT} if nothing has been done. */
    public String feature(String name) {
        return export(name, ExportOptions.PLAIN).feature();
    }

    /** Fails with {@code INVALID_ARGUMENT} if nothing has been done, or if the options name a step that is not there. */
    public synchronized Export export(String name, ExportOptions options) {
        List<StepLog> sessions = sessionsFor(options);
        var writer = new FeatureWriter(sessions.get(0), options.directory());
        List<String> scenarios = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (StepLog session : sessions) {
            ScenarioDraft draft = ScenarioDraft.of(session).trimmed(options.from(), options.to(), options.omitted());
            String part = sessions.size() > 1 ? "part " + (scenarios.size() + 1) : "";
            scenarios.add(writer.scenario(part.isEmpty() ? name : name + ", " + part, draft));
            writer.warningsOf(draft).forEach(warning -> warnings.add(part.isEmpty() ? warning : part + ": " + warning));
            leftOut.addAll(writer.leftOutOf(draft));
        }
        return new Export(
                writer.feature(name, flags(writer.baseUrl()), scenarios),
                scenarios.stream()
                        .map(text -> FeatureWriter.variablesOf(text) + text)
                        .toList(),
                writer.baseUrl(),
                warnings,
                leftOut);
    }

    private List<StepLog> sessionsFor(ExportOptions options) {
        List<StepLog> sessions = new ArrayList<>(earlier);
        if (!log.isEmpty()) {
            sessions.add(log);
        }
        if (sessions.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Nothing has been done yet, so there is no feature. Open a page and act first.");
        }
        if (!options.allSessions()) {
            return List.of(sessions.get(sessions.size() - 1));
        }
        if (options.trims()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Only the last session can be trimmed. Export it alone, or trim nothing.");
        }
        if (droppedSessions) {
            throw StepLog.tooMany();
        }
        return sessions;
    }

    /** A site that Porthole serves has another port in each run. */
    private String flags(Optional<String> baseUrl) {
        Duration timeout = settings.get(Settings.TIMEOUT);
        return (timeout.compareTo(USUAL_TIMEOUT) > 0 ? " --timeout " + CommandToSteps.seconds(timeout) + "s" : "")
                + baseUrl.filter(url -> !settings.isSet(Settings.SERVE))
                        .map(url -> " --base-url " + url)
                        .orElse("");
    }

    /**
     * Runs a sentence, and keeps it as it is worded. Of one that fails, it keeps what reached the page.
     *
     * @param directory where the names of its files start
     */
    public synchronized void worded(String step, Path directory, Runnable run) {
        Optional.ofNullable(followers.get(user)).ifPresent(SessionFollower::findTheTabAgain);
        namedRefs.clear();
        start = null;
        pauses = Duration.ZERO;
        String userBefore = user;
        int mark = log.beginWorded();
        boolean wasPaused = paused;
        paused = false;
        inSentence = true;
        try {
            run.run();
        } finally {
            paused = wasPaused;
            inSentence = false;
        }
        Matcher named = USER.matcher(step);
        SessionFollower next =
                named.matches() ? followers.get(Quoted.read(named.group(1)).strip()) : null;
        if (next != null) {
            // An export names the user itself, wherever the next step is another's.
            user = next.user();
            return;
        }
        String text = step;
        for (Map.Entry<String, String> ref : namedRefs.entrySet()) {
            text = text.replace(ref.getKey(), ref.getValue());
        }
        learnSecretsIn(text);
        Start began = start == null ? new Start(userBefore, "") : start;
        log.at(user, "");
        log.endWorded(mark, text, began.user(), began.url(), directory);
    }

    /** Such as the value of an API header, which no command shows. */
    private void learnSecretsIn(String step) {
        Browser session = browser;
        QUOTED.matcher(step)
                .results()
                .map(value -> Quoted.read(value.group()))
                .filter(value -> session != null
                        && !value.equals(Text.MASK)
                        && session.secrets().mask(value).equals(Text.MASK))
                .forEach(value -> log.learn(Text.secret(value), "Secret"));
    }

    /** Writes down a command that was done some other way, as by a person. Its targets must hold no refs. */
    public synchronized void note(Command<?> command, @Nullable Object result) {
        log.learnFrom(command, result);
        new CommandToSteps(log, Map.of(), Optional.empty()).tell(command, result);
    }

    /** Notes a pause. A replay has none, so the next step on an element may wait that much longer. */
    public synchronized void notePause(Duration time) {
        pauses = pauses.plus(time);
    }

    /** Runs work whose commands are no steps of the test. Sentences that it runs through {@link #worded} still are. */
    public synchronized <T> T unrecorded(Supplier<T> work) {
        boolean before = paused;
        paused = true;
        try {
            return work.get();
        } finally {
            paused = before;
        }
    }

    @Override
    public synchronized <R> R intercept(Command<R> command, Supplier<R> next) {
        SessionFollower own = followers.get("");
        return own == null ? next.get() : intercept(own, command, next);
    }

    @Override
    public synchronized Interceptor forUser(String name, Supplier<Browser> session) {
        var follower = new SessionFollower(log, name, session, namedRefs);
        followers.put(name, follower);
        return new Interceptor() {
            @Override
            public <R> R intercept(Command<R> command, Supplier<R> next) {
                return FeatureExporter.this.intercept(follower, command, next);
            }
        };
    }

    private synchronized <R> R intercept(SessionFollower follower, Command<R> command, Supplier<R> next) {
        if (inSentence && command instanceof TabCommand && start == null) {
            start = new Start(follower.user(), follower.urlFor(command));
        }
        if (!CommandToSteps.tells(command)) {
            return next.get();
        }
        // A check or a reading that is a part of some sentence would say less than the sentence does.
        boolean isReading = command instanceof Expect
                || (command instanceof Evaluate script && script.options().isOn(Evaluate.ISOLATED));
        boolean logged = !paused && !(inSentence && isReading);
        if (!paused) {
            user = follower.user();
        }
        R result = follower.run(command, next, logged, timeoutFor(command));
        pauses = logged ? Duration.ZERO : pauses;
        return result;
    }

    private Optional<Duration> timeoutFor(Command<?> command) {
        // The usual timeout covers a short pause.
        Duration waited = pauses.compareTo(USUAL_TIMEOUT.dividedBy(2)) > 0 ? pauses : Duration.ZERO;
        Duration usual = settings.get(Settings.TIMEOUT);
        boolean isUsual = waited.isZero() && CallScope.timeout().isEmpty();
        return Optional.of(CallScope.timeout().orElse(usual).plus(waited))
                .filter(time -> !isUsual && time.compareTo(USUAL_TIMEOUT) > 0)
                .filter(time -> !CommandToSteps.targetsOf(command).isEmpty());
    }
}
