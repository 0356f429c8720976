package dev.porthole.bdd.internal.run;

import io.cucumber.junit.platform.engine.Constants;
import io.cucumber.junit.platform.engine.CucumberTestEngine;
import io.cucumber.picocontainer.PicoFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.FilePosition;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** One pass of Cucumber over some scenarios, through the JUnit Platform launcher. */
final class CucumberPass implements TestExecutionListener {
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    private CucumberPass() {}

    /** Gives what failed outside any scenario, such as a team's {@code BeforeAll} hook. */
    static Optional<Throwable> of(
            List<PlannedScenario> scenarios,
            UnaryOperator<Path> selectable,
            StepLibrary steps,
            int workers,
            boolean dryRun,
            CancellationToken cancellation) {
        var pass = new CucumberPass();
        var request = LauncherDiscoveryRequestBuilder.request()
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(parameters(steps, Math.min(workers, scenarios.size()), dryRun))
                .selectors(scenarios.stream()
                        .map(PlannedScenario::place)
                        .map(place -> DiscoverySelectors.selectFile(
                                selectable.apply(place.file()).toString(), FilePosition.from(place.line())))
                        .toList())
                .forExecution()
                .cancellationToken(cancellation)
                .listeners(pass)
                .build();
        // Nothing is looked for on the class path: that takes time, and a team's jars may hold other engines.
        LauncherFactory.create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .enableLauncherSessionListenerAutoRegistration(false)
                        .enableLauncherDiscoveryListenerAutoRegistration(false)
                        .enablePostDiscoveryFilterAutoRegistration(false)
                        .enableTestExecutionListenerAutoRegistration(false)
                        .addTestEngines(new CucumberTestEngine())
                        .build())
                .execute(request);
        return pass.failures.stream().findFirst();
    }

    private static Map<String, String> parameters(StepLibrary steps, int workers, boolean dryRun) {
        return Map.ofEntries(
                Map.entry(Constants.GLUE_CLASSES_PROPERTY_NAME, String.join(",", steps.builtInClasses())),
                Map.entry(Constants.GLUE_HINT_ENABLED_PROPERTY_NAME, "false"),
                Map.entry(Constants.OBJECT_FACTORY_PROPERTY_NAME, PicoFactory.class.getName()),
                Map.entry(Constants.PLUGIN_PROPERTY_NAME, RunListenerPlugin.class.getName()),
                Map.entry(Constants.PLUGIN_PUBLISH_QUIET_PROPERTY_NAME, "true"),
                Map.entry(Constants.EXECUTION_DRY_RUN_PROPERTY_NAME, String.valueOf(dryRun)),
                Map.entry(Constants.PARALLEL_EXECUTION_ENABLED_PROPERTY_NAME, String.valueOf(workers > 1 && !dryRun)),
                Map.entry("cucumber.execution.parallel.config.executor-service", "worker_thread_pool"),
                Map.entry(Constants.PARALLEL_CONFIG_STRATEGY_PROPERTY_NAME, "fixed"),
                Map.entry(Constants.PARALLEL_CONFIG_FIXED_PARALLELISM_PROPERTY_NAME, String.valueOf(workers)));
    }

    @Override
    public void executionFinished(TestIdentifier finished, TestExecutionResult result) {
        if (finished.isContainer() && result.getStatus() == TestExecutionResult.Status.FAILED) {
            result.getThrowable().ifPresent(failures::add);
        }
    }
}
