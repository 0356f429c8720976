package dev.porthole.bdd.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.OwnHooks;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.ScenarioAppender;
import dev.porthole.bdd.internal.run.ChosenScenarios;
import dev.porthole.bdd.internal.run.OwnStepsLoader;
import dev.porthole.bdd.internal.run.Selector;
import dev.porthole.bdd.internal.run.StepLibrary;
import dev.porthole.bdd.internal.secrets.FeatureSecrets;
import dev.porthole.port.Secrets;
import dev.porthole.shared.Workspace;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A project's scenarios, flows and Java steps, for a caller other than {@code porthole run}. Features are read afresh
 * at each call, and only inside the workspace. The Java steps are loaded once, when they are first needed.
 */
public final class ProjectSteps implements AutoCloseable {
    /**
     * What a run of one path is made of.
     *
     * @param before the project's scenarios tagged {@code @before-run}
     * @param after those tagged {@code @after-run}
     */
    public record Choice(List<ScenarioSteps> before, List<ScenarioSteps> ordinary, List<ScenarioSteps> after) {}

    private final Settings settings;
    private final Workspace workspace;
    private final FeatureReader reader =
            new FeatureReader(sentence -> library().reader().isDefined().test(sentence), this::masked);
    private @Nullable URLClassLoader loader;
    private @Nullable StepLibrary library;
    private @Nullable OwnHooks started;

    public ProjectSteps(Settings settings, Workspace workspace) {
        this.settings = settings;
        this.workspace = workspace;
    }

    /** The scenarios at {@code PATH} or {@code PATH:LINE}, as {@code porthole run} chooses them. */
    public Choice choose(String path) {
        // The file is checked first, so that a refusal tells nothing of what exists outside the workspace.
        String file = path.replaceFirst("(:\\d+)+$", "");
        Selector selector = Selector.parseAll(List.of(workspace.inside(pathOf(file)) + path.substring(file.length())))
                .get(0);
        workspace.inside(selector.path());
        var chosen = ChosenScenarios.of(selector, reader, workspace::contains, ScenarioSteps::new);
        return new Choice(chosen.before(), chosen.ordinary(), chosen.after());
    }

    /** The message about a feature that does not parse quotes the faulty line, which may hold a password. */
    private String masked(String message, String feature) {
        var secrets = new Secrets();
        new FeatureSecrets(reader, newFlows(), name -> null, secrets::add).findInText(feature);
        return secrets.mask(message);
    }

    private static Path pathOf(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "That is no path: " + e.getReason() + ".", e);
        }
    }

    /** The scenarios of a feature's text, as if it stood in this file, which need not exist. */
    public List<ScenarioSteps> scenariosIn(Path file, String text) {
        Path absolute = workspace.inside(file);
        return reader.read(absolute, text).stream()
                .flatMap(feature -> feature.scenarios().stream())
                .filter(scenario -> !scenario.getTags().contains(Flow.TAG))
                .map(scenario -> new ScenarioSteps(absolute, scenario))
                .toList();
    }

    /**
     * Adds scenarios at the end of a feature, whose other bytes all stay as they are.
     *
     * @return whether a background will run before them
     */
    public boolean append(Path file, List<String> scenarios) {
        var last = new ScenarioAppender(reader).append(workspace.writable(file), scenarios);
        return last.steps().get(0).getLine() < last.getScenarioLocation().getLine();
    }

    /** The text that the feature would have after {@link #append}. */
    public String textWith(Path file, List<String> scenarios) {
        return new ScenarioAppender(reader).textWith(workspace.inside(file), scenarios);
    }

    /** The flows that a sentence can call. */
    public List<FlowSummary> flows() {
        return newFlows().all(workspace.directory()).stream()
                .map(FlowSummary::of)
                .toList();
    }

    /** The expressions of the Java steps, each with its method. */
    Map<String, String> ownPatterns() {
        return library().own().isEmpty() ? Map.of() : library().definitions().ownPatterns();
    }

    Flows newFlows() {
        return new Flows(reader, List.of(), workspace::contains);
    }

    FeatureReader reader() {
        return reader;
    }

    synchronized StepLibrary library() {
        if (library == null) {
            // After a failure the next call tries again, since the steps may have been compiled meanwhile.
            closeLoader();
            loader = OwnStepsLoader.open(settings);
            library = new StepLibrary(settings, loader);
        }
        return library;
    }

    /** Runs the {@code @BeforeAll} hooks before the first scenario. Closing then runs the {@code @AfterAll} hooks. */
    synchronized void start(OwnHooks hooks) {
        if (started == null) {
            hooks.beforeAll();
            started = hooks;
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (started != null) {
                started.afterAll();
            }
        } catch (RuntimeException failure) {
            LoggerFactory.getLogger(ProjectSteps.class).warn("An @AfterAll hook failed: {}", failure.getMessage());
        } finally {
            closeLoader();
        }
    }

    private void closeLoader() {
        try (var unused = loader) {
            loader = null;
        } catch (IOException failure) {
            LoggerFactory.getLogger(ProjectSteps.class).debug("The class path did not close", failure);
        }
    }
}
