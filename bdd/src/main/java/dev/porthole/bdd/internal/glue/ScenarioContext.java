package dev.porthole.bdd.internal.glue;

import static java.util.Objects.requireNonNull;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.app.Mailbox;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.port.SessionId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The state of one scenario: its session, its values, and where in which feature it is. */
public final class ScenarioContext {
    private static final ThreadLocal<ScenarioContext> CURRENT = ThreadLocal.withInitial(ScenarioContext::new);

    private final Map<Class<?>, Object> states = new HashMap<>();
    private final Variables variables = new Variables(
            name -> host().environment().apply(name),
            secret -> browser().secrets().add(secret),
            () -> browser().unique(),
            () -> time().toLocalDate());
    private final SentenceSuggestions suggestions = new SentenceSuggestions();
    private final Map<SessionId, ApiState> apis = new HashMap<>();
    private @Nullable ScenarioServices services;
    private @Nullable Browser browser;
    private Duration clockLead = Duration.ZERO;
    private @Nullable Browser user;
    private @Nullable Supplier<Mailbox> mailbox;
    private @Nullable NormalizedStep begun;
    private @Nullable String baseUrl;
    private boolean runsOnce;
    private Path source = Path.of("");
    private UnaryOperator<Path> writeGuard = UnaryOperator.identity();

    /** The context of the scenario on this thread. It exists before the first hook, for a step class made so early. */
    public static ScenarioContext current() {
        return CURRENT.get();
    }

    static void endCurrent() {
        CURRENT.remove();
    }

    /** Runs code that takes this context for the current one. */
    public <T> T asCurrent(Supplier<T> code) {
        ScenarioContext outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return code.get();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** The scenario's one object of this type, made at the first call. */
    public <T> T state(Class<T> type, Supplier<T> maker) {
        if (!states.containsKey(type)) {
            states.put(type, maker.get());
        }
        return type.cast(requireNonNull(states.get(type)));
    }

    public void useBaseUrl(String url) {
        if (browser != null && !browser.settings().find(Settings.BASE_URL).equals(Optional.of(url))) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The base URL cannot change once the browser is in use. Call useBaseUrl in a @Before hook."
                            + " An agent's session takes it from --base-url alone.");
        }
        baseUrl = url;
    }

    /** The base URL that the scenario's own code gave. */
    public Optional<String> baseUrl() {
        return Optional.ofNullable(baseUrl);
    }

    /** The source is the scenario's feature file, or else the directory that its files are named from. */
    public void begin(ScenarioServices newHost, Path newSource) {
        this.services = newHost;
        this.source = newSource;
    }

    /** The session of the present user. */
    public Browser browser() {
        if (browser == null) {
            browser = host().opener().apply(suggestions);
            watchMail(browser.settings());
        }
        return user == null ? browser : user;
    }

    /** Later steps use this session; with null, the scenario's own. */
    public void become(@Nullable Browser session) {
        user = session;
    }

    /** Runs a flow whose state later scenarios get in place of its steps. */
    public void runOnce(Runnable flow) {
        boolean outer = runsOnce;
        runsOnce = true;
        try {
            flow.run();
        } finally {
            runsOnce = outer;
        }
    }

    /** For a step whose effect later scenarios would lack or suffer from. */
    public void refuseInOnce(String reason) {
        if (runsOnce) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "A flow that runs once cannot " + reason);
        }
    }

    /** The time of day as the scenario has set it, or else as this machine has it. */
    public LocalDateTime time() {
        return LocalDateTime.now(ZoneId.systemDefault()).plus(clockLead);
    }

    public void setTime(LocalDateTime time) {
        clockLead = clockLead.plus(Duration.between(time(), time));
    }

    public ApiState api() {
        return apis.computeIfAbsent(browser().id(), session -> new ApiState());
    }

    /** From now on, mail counts as this scenario's. A Mailpit that cannot be read fails only a step that needs it. */
    public void watchMail(Settings settings) {
        if (mailbox == null && settings.isSet(Settings.MAIL)) {
            try {
                Mailbox watching = Mailbox.watch(settings);
                mailbox = () -> watching;
            } catch (PortholeException failure) {
                mailbox = () -> {
                    throw failure;
                };
            }
        }
    }

    public Mailbox mailbox() {
        Settings settings = browser().settings();
        return mailbox == null ? Mailbox.watch(settings) : mailbox.get();
    }

    /** The scenario's own session, if a step has needed one. */
    public Optional<Browser> openBrowser() {
        return Optional.ofNullable(browser);
    }

    public Page page() {
        return browser().followingPage();
    }

    public void guardWrites(UnaryOperator<Path> guard) {
        writeGuard = guard;
    }

    public Path writable(Path file) {
        return writeGuard.apply(file);
    }

    public Variables variables() {
        return variables;
    }

    public SentenceSuggestions suggestions() {
        return suggestions;
    }

    public Path directory() {
        return Files.isDirectory(source)
                ? source
                : requireNonNull(source.toAbsolutePath().getParent());
    }

    public String mask(String text) {
        return browser == null ? text : browser.secrets().mask(text);
    }

    public void print(String text) {
        host().printer().accept(mask(text));
    }

    public Flow flow(String name) {
        return host().flows().named(name, source);
    }

    /** Notes the step that Cucumber is about to run. */
    public void beginStep(NormalizedStep step) {
        begun = step;
        suggestions.begin(step.getKeyword(), step.getText());
    }

    void runBegunStep() {
        run(requireNonNull(begun, "Porthole's hooks did not run"));
    }

    /** Runs a step that Cucumber does not, as if it stood in this file. */
    public void run(NormalizedStep step, Path file) {
        Path caller = source;
        source = file;
        try {
            run(step);
        } finally {
            source = caller;
        }
    }

    public void run(NormalizedStep step) {
        suggestions.begin(step.getKeyword(), step.getText());
        try {
            host().definitions().get().run(step, text -> variables.expand(text).reveal());
        } catch (PortholeException failure) {
            throw suggestions.addTo(failure);
        }
    }

    private ScenarioServices host() {
        if (services == null) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Porthole's hooks did not run. Add the package dev.porthole.bdd.steps to Cucumber's glue.");
        }
        return services;
    }
}
