package dev.porthole.broker;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.shared.Loopback;
import org.junit.jupiter.api.Test;

class GenericBrokerTest {
    private static final JavaClasses MODULE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.porthole.broker");

    @Test
    void theBrokerAndItsClientKnowNothingOfBrowsers() {
        knowsNoBrowser("dev.porthole.broker", "dev.porthole.broker.internal").check(MODULE);
    }

    @Test
    void theRuleCatchesCodeThatDoes() {
        assertThat(knowsNoBrowser("dev.porthole.broker.tabs..").evaluate(MODULE).hasViolation())
                .isTrue();
    }

    private static ArchRule knowsNoBrowser(String... packages) {
        return classes()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "dev.porthole.broker",
                                "dev.porthole.broker.internal",
                                "java..",
                                "org.eclipse.jetty..",
                                "org.jspecify..",
                                "org.slf4j..",
                                "tools.jackson..")
                        .or(equivalentTo(Loopback.class))
                        .or(equivalentTo(JsonMappers.class)));
    }
}
