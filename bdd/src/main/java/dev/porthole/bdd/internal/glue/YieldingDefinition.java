package dev.porthole.bdd.internal.glue;

import io.cucumber.core.backend.CucumberBackendException;
import io.cucumber.core.backend.CucumberInvocationTargetException;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.StepDefinition;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

/** One expression of a {@link YieldingStep}. */
record YieldingDefinition(String getPattern, Method method, Lookup lookup) implements StepDefinition {
    static List<YieldingDefinition> of(List<StepGroup> groups, Lookup lookup) {
        return groups.stream()
                .flatMap(group -> Stream.of(group.steps().getMethods()))
                .flatMap(method -> patternsOf(method).map(pattern -> new YieldingDefinition(pattern, method, lookup)))
                .toList();
    }

    static Stream<String> patternsOf(Method method) {
        return Stream.of(method.getAnnotationsByType(YieldingStep.class)).flatMap(step -> Stream.of(step.value()));
    }

    @Override
    public void execute(Object[] arguments) {
        try {
            method.invoke(lookup.getInstance(method.getDeclaringClass()), arguments);
        } catch (InvocationTargetException failure) {
            throw new CucumberInvocationTargetException(this, failure);
        } catch (IllegalAccessException e) {
            throw new CucumberBackendException("Cannot call " + method, e);
        }
    }

    @Override
    public List<ParameterInfo> parameterInfos() {
        return Stream.of(method.getGenericParameterTypes())
                .<ParameterInfo>map(PlainParameter::new)
                .toList();
    }

    @Override
    public boolean isDefinedAt(StackTraceElement frame) {
        return frame.getClassName().equals(method.getDeclaringClass().getName())
                && frame.getMethodName().equals(method.getName());
    }

    @Override
    public String getLocation() {
        return method.getDeclaringClass().getName() + "." + method.getName() + "()";
    }
}
