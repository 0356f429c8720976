package dev.porthole.bdd.internal.glue;

import static java.util.Objects.requireNonNull;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.cucumber.RunningScenario;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.secrets.FeatureSecrets;
import dev.porthole.port.Interceptor;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import dev.porthole.shared.SpringServer;
import io.cucumber.core.backend.Lookup;
import io.cucumber.java.Scenario;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** A scenario in a team's own Cucumber suite. Until it needs the browser, it reads no settings and records nothing. */
public final class ExternalSuiteLifecycle implements Lifecycle {
    private static final Duration PICTURE_TIMEOUT = Duration.ofSeconds(2);

    private record Recording(ExternalSuite suite, TraceRecorder recorder) {}

    private final Scenario scenario;
    private final RunningScenario running;
    private final Path feature;
    private final Supplier<StepInterpreter> definitions = GlueBridge.definitions();
    private final Lookup objectFactory = GlueBridge.objectFactory();
    private final FeatureReader reader =
            new FeatureReader(sentence -> definitions.get().defines(sentence));
    private final Flows flows = new Flows(reader, List.of());
    private final StepTrace trace = new StepTrace();
    private @Nullable Recording recording;
    private int begun;
    private int ended;

    public ExternalSuiteLifecycle(Scenario scenario) {
        this.scenario = scenario;
        this.running = new RunningScenario(scenario);
        this.feature = fileOf(scenario.getUri());
    }

    @Override
    public void begin(ScenarioContext context) {
        trace.serve(context);
        context.begin(
                new ScenarioServices(
                        suggestions -> open(context, suggestions), System::getenv, scenario::log, definitions, flows),
                feature);
        if (scenario.getSourceTagNames().contains(Flow.TAG)) {
            throw new TestAbortedException("A flow runs only when a scenario calls it.");
        }
    }

    private Browser open(ScenarioContext context, Interceptor suggestions) {
        Map<String, String> own = context.baseUrl()
                .map(url -> Map.of(Settings.BASE_URL.name(), url))
                .orElse(Map.of());
        Settings settings = Settings.loadForTest(feature, springServer(), "useBaseUrl", own);
        ExternalSuite suite = ExternalSuite.started(settings);
        suite.application().require();
        var secrets = new FeatureSecrets(
                reader, flows, System::getenv, suite.porthole().secrets()::add);
        secrets.findIn(feature);
        secrets.findIn(running.steps(), feature);

        var recorder = new TraceRecorder(settings);
        Browser browser = suite.porthole().newBrowser(suite.served(settings), recorder, suggestions);
        recorder.watch(browser);
        recording = new Recording(suite, recorder);
        trace.recordIn(recorder);
        return browser;
    }

    private Optional<String> springServer() {
        return objectFactory.getClass().getName().startsWith("io.cucumber.spring.")
                ? SpringServer.url(objectFactory::getInstance)
                : Optional.empty();
    }

    @Override
    public NormalizedStep beginStep() {
        NormalizedStep step = running.steps().get(begun++);
        trace.begin(step);
        return step;
    }

    @Override
    public void endStep() {
        if (ended < begun) {
            ended++;
            trace.end(status(), failure());
        }
    }

    @Override
    public void end(ScenarioContext context) {
        context.openBrowser().ifPresent(browser -> {
            try (browser) {
                if (scenario.isFailed()) {
                    attachPicture(context.page());
                    requireNonNull(recording).suite().application().output().ifPresent(recording.recorder()::attach);
                }
                report(requireNonNull(recording));
            }
        });
    }

    private void report(Recording to) {
        List<NormalizedStep> steps = running.steps();
        steps.subList(ended, steps.size()).forEach(step -> {
            trace.begin(step);
            trace.end(Status.SKIPPED, null);
        });
        String path = scenario.getUri().getSchemeSpecificPart();
        String place = scenario.getUri().isOpaque() ? path : FeatureLocation.show(feature);
        String id = place + ":" + scenario.getLine();
        to.suite()
                .report()
                .add(
                        new dev.porthole.report.shared.Scenario(
                                id, place, scenario.getName(), id, List.copyOf(scenario.getSourceTagNames())),
                        to.recorder().finish(status(), failure()));
    }

    private Status status() {
        return switch (scenario.getStatus()) {
            case PASSED -> Status.PASSED;
            case SKIPPED, UNUSED -> Status.SKIPPED;
            case UNDEFINED -> Status.UNDEFINED;
            case PENDING, AMBIGUOUS, FAILED -> Status.FAILED;
        };
    }

    private @Nullable Throwable failure() {
        return status() == Status.FAILED ? running.error().orElse(null) : null;
    }

    private void attachPicture(Page page) {
        try {
            scenario.attach(page.withTimeout(PICTURE_TIMEOUT).screenshot().toArray(), "image/png", "Screenshot");
        } catch (PortholeException failure) {
            scenario.log("There is no screenshot: " + failure.getMessage());
        }
    }

    /** A feature inside a jar has no directory, so its files are named from the working directory. */
    private static Path fileOf(URI feature) {
        URI location = feature;
        if ("classpath".equals(feature.getScheme())) {
            String name = feature.getSchemeSpecificPart().replaceFirst("^/", "");
            URL resource = Thread.currentThread().getContextClassLoader().getResource(name);
            location = resource == null ? feature : URI.create(resource.toString());
        }
        if (!"file".equals(location.getScheme())) {
            return Path.of("").toAbsolutePath();
        }
        return location.isOpaque() ? Path.of(location.getSchemeSpecificPart()) : Path.of(location);
    }
}
