package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.bdd.internal.glue.StepGroup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StepClassesTest {
    @ParameterizedTest
    @EnumSource(StepGroup.class)
    void anyObjectFactoryCanMakeABuiltInStepClass(StepGroup group) {
        assertThat(group.steps().getConstructors())
                .as("Cucumber's default factory and Guice's pass no arguments. Use new World() in a field")
                .singleElement()
                .matches(constructor -> constructor.getParameterCount() == 0);
    }
}
