package dev.porthole.bdd.internal.glue;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.backend.Lookup;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the built-in step classes for one scenario, where there is no Cucumber to do it. */
public final class BuiltInLookup implements Lookup {
    private final Map<Class<?>, Object> instances = new HashMap<>();

    public BuiltInLookup(ScenarioContext context) {
        instances.put(ScenarioContext.class, context);
    }

    @Override
    public <T> T getInstance(Class<T> type) {
        if (!instances.containsKey(type)) {
            var constructor = type.getConstructors()[0];
            Object[] needs = Stream.of(constructor.getParameterTypes())
                    .map(this::getInstance)
                    .toArray();
            try {
                instances.put(type, constructor.newInstance(needs));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot make " + type, e);
            }
        }
        return type.cast(requireNonNull(instances.get(type)));
    }
}
