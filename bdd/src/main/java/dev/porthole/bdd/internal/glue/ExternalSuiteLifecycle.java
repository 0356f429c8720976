package dev.porthole.bdd.internal.glue;

import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.shared.StaticSite;
import io.cucumber.java.Scenario;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** A scenario in a team's own Cucumber suite. One browser serves the whole suite. */
public final class ExternalSuiteLifecycle implements Lifecycle {
    private static final Duration PICTURE_TIMEOUT = Duration.ofSeconds(2);
    private static @Nullable Porthole porthole;
    private static @Nullable StaticSite site;

    private final Scenario scenario;

    public ExternalSuiteLifecycle(Scenario scenario) {
        this.scenario = scenario;
    }

    public static synchronized void stop() {
        if (porthole != null) {
            porthole.close();
            porthole = null;
        }
        if (site != null) {
            site.close();
            site = null;
        }
    }

    private static synchronized Porthole started(Path feature) {
        if (porthole == null) {
            Settings settings = Settings.load(feature, Map.of());
            if (settings.isSet(Settings.SERVE)) {
                site = site == null ? StaticSite.serve(settings.get(Settings.SERVE)) : site;
                settings = settings.with(Settings.BASE_URL, site.url());
            }
            porthole = Porthole.start(settings);
        }
        return porthole;
    }

    @Override
    public void begin(ScenarioContext context) {
        Path feature = fileOf(scenario.getUri());
        Supplier<StepInterpreter> definitions = GlueBridge.definitions();
        var flows = new Flows(new FeatureReader(sentence -> definitions.get().defines(sentence)), List.of());
        context.begin(
                new ScenarioServices(
                        interceptor -> started(feature).newBrowser(interceptor),
                        System::getenv,
                        scenario::log,
                        definitions,
                        flows),
                feature);
        if (scenario.getSourceTagNames().contains(Flow.TAG)) {
            throw new TestAbortedException("A flow runs only when a scenario calls it.");
        }
    }

    @Override
    public void end(ScenarioContext context) {
        context.openBrowser().ifPresent(browser -> {
            try (browser) {
                if (scenario.isFailed()) {
                    attachPicture(context.page());
                }
            }
        });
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
