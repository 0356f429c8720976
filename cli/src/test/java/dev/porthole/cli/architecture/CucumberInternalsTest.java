package dev.porthole.cli.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.CanBeAnnotated.Predicates.annotatedWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import io.cucumber.core.gherkin.Pickle;
import org.junit.jupiter.api.Test;

class CucumberInternalsTest {
    /** Cucumber marks its public types with {@code @API}. */
    private static final ArchRule RULE = noClasses()
            .that()
            .resideOutsideOfPackage("dev.porthole.bdd.internal.cucumber")
            .should()
            .dependOnClassesThat(
                    resideInAPackage("io.cucumber.core..").and(not(annotatedWith("org.apiguardian.api.API"))));

    record BrokenSample(Pickle scenario) {}

    @Test
    void onlyOnePackageUsesCucumbersInternals() {
        assertThat(RULE.evaluate(new ClassFileImporter().importClasses(BrokenSample.class))
                        .hasViolation())
                .isTrue();

        RULE.check(new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.porthole"));
    }
}
