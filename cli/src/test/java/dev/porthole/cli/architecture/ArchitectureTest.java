package dev.porthole.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Here, because only this module's tests have every other module on their class path. */
class ArchitectureTest {
    private static final String PRODUCT = "dev.porthole";
    private static final String BROKEN = "dev.porthole.cli.architecture.broken";
    private static final Path PROMISED_TYPES =
            Path.of("src/test/resources/dev/porthole/cli/architecture/promised-types.txt");
    private static final String TEST_CLASSES = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();

    private static final JavaClasses productClasses = new ClassFileImporter()
            .withImportOption(ArchitectureTest::isProduct)
            .importPackages(PRODUCT);
    private static final JavaClasses brokenClasses = new ClassFileImporter().importPackages(BROKEN);

    static List<Arguments> rules() {
        return List.of(
                rule("core knows no other module", Rules::coreKnowsNoOtherModule, "CoreThatKnowsABackend"),
                rule("modules follow the arrows", Rules::modulesFollowTheArrows, "StepsThatKnowABackend"),
                rule("internals stay in their module", Rules::internalsStayInTheirModule, "StepsThatKnowABackend"),
                rule("the main path knows no stand-in", Rules::theMainPathKnowsNoStandIn, "AgentThatKnowsAStandIn"),
                rule(
                        "Playwright's internals stay in one package",
                        Rules::playwrightsInternalsStayInOnePackage,
                        "TabThatCallsTheRelay"),
                rule("the API names only the API", Rules::theApiNamesOnlyTheApi, "ApiThatShowsItsInsides"),
                rule("core needs no library", Rules::coreNeedsNoLibrary, "JsonNode"),
                rule("names say what a class does", Rules::namesSayWhatAClassDoes, "BackendImpl"),
                rule("every package is null-marked", Rules::everyPackageIsNullMarked, "BackendImpl"));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theProductKeepsARuleThatABrokenSampleFails(Function<Rules, ArchRule> rule, String culprit) {
        var sample = rule.apply(new Rules(BROKEN)).evaluate(brokenClasses);
        assertThat(sample.getFailureReport().getDetails()).anyMatch(violation -> violation.contains(culprit));

        rule.apply(new Rules(PRODUCT)).check(productClasses);
    }

    @Test
    void thePromisedTypesAreThoseOnTheList() throws IOException {
        var promise = new Promise(PRODUCT);

        assertThat(productClasses.stream().filter(promise::covers).map(JavaClass::getName))
                .as("The API. Hide a new type as CONTRIBUTING.md says, or promise it for ever in %s", PROMISED_TYPES)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(PROMISED_TYPES));
    }

    private static Arguments rule(String name, Function<Rules, ArchRule> rule, String culprit) {
        return argumentSet(name, rule, culprit);
    }

    private static boolean isProduct(Location location) {
        return !location.asURI().toString().contains(TEST_CLASSES);
    }
}
