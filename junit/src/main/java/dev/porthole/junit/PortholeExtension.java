package dev.porthole.junit;

import static java.util.Objects.requireNonNullElseGet;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.SoftExpectations;
import dev.porthole.app.Api;
import dev.porthole.app.Mailbox;
import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestInstancePreDestroyCallback;

/** Gives a test its parameters, and ends them with the test. */
final class PortholeExtension
        implements ParameterResolver, BeforeEachCallback, AfterEachCallback, TestInstancePreDestroyCallback {
    private static final Namespace NAMESPACE = Namespace.create(PortholeExtension.class);
    private static final Set<Class<?>> INJECTED =
            Set.of(Page.class, Browser.class, SoftExpectations.class, Api.class, Mailbox.class);

    /** JUnit 5.11 does not tell a constructor its test, so what it took waits here until the test begins. */
    private static final ThreadLocal<@Nullable TestParameters> OF_CONSTRUCTOR = new ThreadLocal<>();

    /** Lets a constructor take the session of the test that it is called for. */
    @Override
    public ExtensionContextScope getTestInstantiationExtensionContextScope(ExtensionContext root) {
        return ExtensionContextScope.TEST_METHOD;
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return INJECTED.contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        if (context.getTestMethod().isPresent()) {
            return parametersOf(context).of(type, context);
        }
        if (!(parameter.getDeclaringExecutable() instanceof Constructor<?>)
                || context.getTestInstanceLifecycle().equals(Optional.of(Lifecycle.PER_CLASS))) {
            throw new ParameterResolutionException("A " + type.getSimpleName() + " belongs to one test, so "
                    + parameter.getDeclaringExecutable().getName()
                    + " cannot have it. Ask for it in a test or in a @BeforeEach method.");
        }
        TestParameters early = requireNonNullElseGet(OF_CONSTRUCTOR.get(), TestParameters::new);
        OF_CONSTRUCTOR.set(early);
        return early.of(type, context);
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        if (adoptConstructors(test) && hasSettingsOfItsOwn(test)) {
            throw new ExtensionConfigurationException(
                    "JUnit 5.11 calls the constructor before it knows the settings of " + test.getDisplayName()
                            + ". Take the page in a @BeforeEach method instead.");
        }
    }

    @Override
    public void afterEach(ExtensionContext test) {
        parametersOf(test).finish(test);
    }

    @Override
    public void preDestroyTestInstance(ExtensionContext test) {
        adoptConstructors(test);
        parametersOf(test).close();
    }

    private static boolean adoptConstructors(ExtensionContext test) {
        TestParameters early = OF_CONSTRUCTOR.get();
        OF_CONSTRUCTOR.remove();
        if (early != null) {
            test.getStore(NAMESPACE).put(TestParameters.class, early);
        }
        return early != null;
    }

    private static boolean hasSettingsOfItsOwn(ExtensionContext test) {
        ExtensionContext ofClass = test;
        while (ofClass.getTestMethod().isPresent()) {
            ofClass = ofClass.getParent().orElseThrow();
        }
        return !TestSettings.inAnnotations(test).equals(TestSettings.inAnnotations(ofClass));
    }

    @SuppressWarnings("deprecation") // Its replacement came with JUnit 6.
    private static TestParameters parametersOf(ExtensionContext test) {
        return test.getStore(NAMESPACE).getOrComputeIfAbsent(TestParameters.class);
    }
}
