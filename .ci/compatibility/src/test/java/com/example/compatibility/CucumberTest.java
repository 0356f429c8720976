package com.example.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathResource;
import static org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CucumberTest {
    private static final Path REPORT = Path.of("target/porthole/report.html");

    @ParameterizedTest
    @ValueSource(strings = {"core.backend.DefaultObjectFactory", "picocontainer.PicoFactory", "guice.GuiceFactory"})
    void aSuiteRunsOnAnyObjectFactoryAndGetsAReportWithoutSecrets(String factory) throws IOException {
        Files.deleteIfExists(REPORT);

        Outcome outcome = Outcome.of(request()
                .selectors(selectClasspathResource("features/suite.feature"))
                .configurationParameter("cucumber.object-factory", "io.cucumber." + factory)
                .configurationParameter("cucumber.junit-platform.naming-strategy", "short")
                .configurationParameter("cucumber.filter.tags", "not @flow")
                .configurationParameter("cucumber.glue", "dev.porthole.bdd.steps,com.example.compatibility.steps"));

        assertThat(outcome.failed()).containsOnlyKeys("Fails", "Calls a flow with a slip in it");
        assertThat(outcome.failed().get("Calls a flow with a slip in it")).contains("undefined", "I press");
        assertThat(outcome.passed()).containsExactly("Needs no browser", "Mixes steps", "Has a base URL from a hook");
        assertThat(Files.readString(REPORT))
                .contains("Mixes steps", "the team's own step", "was refused", "image/jpeg")
                .doesNotContain("correct-horse-battery", "never-typed-staple");
    }
}
