package dev.porthole.junit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;
import static org.junit.platform.commons.support.AnnotationSupport.isAnnotated;

import dev.porthole.Porthole;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Turns a method marked {@link OnEachBackend} into one test for each backend. */
final class BackendInvocations implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return isAnnotated(context.getTestMethod(), OnEachBackend.class);
    }

    @Override
    public Stream<Invocation> provideTestTemplateInvocationContexts(ExtensionContext context) {
        String[] named = findAnnotation(context.getTestMethod(), OnEachBackend.class)
                .orElseThrow()
                .value();
        List<String> backends = named.length > 0 ? List.of(named) : Porthole.backends();
        if (backends.isEmpty()) {
            throw new ExtensionConfigurationException(
                    "No backend is on the class path. Add the dependency dev.porthole:porthole-adapter-devtools.");
        }
        return backends.stream().map(Invocation::new);
    }

    /** An invocation is named after its backend. Before 5.13, JUnit lets it leave nothing else in its context. */
    static Optional<String> backendOf(ExtensionContext test) {
        return findAnnotation(test.getTestMethod(), OnEachBackend.class).map(unused -> test.getDisplayName());
    }

    record Invocation(String backend) implements TestTemplateInvocationContext {
        @Override
        public String getDisplayName(int index) {
            return backend;
        }
    }
}
