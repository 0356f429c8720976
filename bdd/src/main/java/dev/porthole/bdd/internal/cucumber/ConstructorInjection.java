package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.backend.CucumberBackendException;
import io.cucumber.core.backend.DefaultObjectFactory;
import io.cucumber.core.backend.Lookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.HashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets step classes take constructor parameters in a suite that has no object factory. Porthole cannot bring a factory
 * of its own, because Cucumber refuses to start when it finds two.
 */
public final class ConstructorInjection {
    private ConstructorInjection() {}

    /** Changes only Cucumber's default factory, and there only the classes that it would have refused. */
    public static void addTo(Lookup factory) {
        if (factory instanceof DefaultObjectFactory) {
            try {
                Field instances = DefaultObjectFactory.class.getDeclaredField("instances");
                instances.setAccessible(true);
                instances.set(factory, new Instances(factory));
            } catch (ReflectiveOperationException e) {
                throw CucumberVersions.unsupported(e);
            }
        }
    }

    /** Calls the type's longest public constructor with what the lookup gives for each parameter. */
    public static <T> T construct(Class<T> type, Lookup lookup) {
        Constructor<?> constructor = Stream.of(type.getConstructors())
                .max(Comparator.comparingInt(Constructor::getParameterCount))
                .orElseThrow(
                        () -> new CucumberBackendException("Cannot make " + type + ". Give it a public constructor."));
        Object[] arguments = Stream.of(constructor.getParameterTypes())
                .map(lookup::getInstance)
                .toArray();
        try {
            return type.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new CucumberBackendException("Cannot make " + type, e);
        }
    }

    /** The default factory's cache, which it asks before it makes an instance itself. */
    private static final class Instances extends HashMap<Class<?>, Object> {
        private static final long serialVersionUID = 1;

        private final transient Lookup factory;

        Instances(Lookup factory) {
            this.factory = factory;
        }

        @Override
        public @Nullable Object get(Object key) {
            if (!containsKey(key) && key instanceof Class<?> type && needsArguments(type)) {
                put(type, construct(type, factory));
            }
            return super.get(key);
        }

        private static boolean needsArguments(Class<?> type) {
            return type.getConstructors().length == 1
                    && Stream.of(type.getDeclaredConstructors()).allMatch(each -> each.getParameterCount() > 0);
        }
    }
}
