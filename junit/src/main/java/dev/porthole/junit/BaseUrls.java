package dev.porthole.junit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedFields;
import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedMethods;
import static org.junit.platform.commons.support.AnnotationSupport.isAnnotated;

import dev.porthole.shared.SpringServer;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** The base URLs that are known only when a test runs. */
final class BaseUrls {
    private BaseUrls() {}

    /** What the nearest member marked {@link BaseUrl} gives. */
    static Optional<String> inCode(ExtensionContext test) {
        for (Class<?> type : classesOf(test)) {
            List<Member> members = new ArrayList<>(findAnnotatedFields(type, BaseUrl.class));
            members.addAll(findAnnotatedMethods(type, BaseUrl.class, HierarchyTraversalMode.BOTTOM_UP));
            if (members.size() > 1) {
                throw refusal(members.get(0), "has a rival, " + members.get(1).getName() + ". Keep one.");
            }
            if (!members.isEmpty()) {
                return Optional.of(read(members.get(0), instanceFor(members.get(0), type, test)));
            }
        }
        return Optional.empty();
    }

    /** The server that {@code @SpringBootTest} has started. */
    static Optional<String> ofSpring(ExtensionContext test) {
        return springClass("org.springframework.boot.test.context.SpringBootTest")
                .filter(marker -> classesOf(test).stream()
                        .anyMatch(type -> isAnnotated(type, marker.asSubclass(Annotation.class))))
                .flatMap(marker -> springClass("org.springframework.test.context.junit.jupiter.SpringExtension"))
                .map(extension -> call(extension, null, "getApplicationContext", ExtensionContext.class, test))
                .flatMap(
                        beans -> SpringServer.url(type -> call(beans.getClass(), beans, "getBean", Class.class, type)));
    }

    /** The test's class, then those that it is nested in. */
    private static List<Class<?>> classesOf(ExtensionContext test) {
        return Stream.iterate(
                        test, Objects::nonNull, context -> context.getParent().orElse(null))
                .<Class<?>>flatMap(context -> context.getTestClass().stream())
                .distinct()
                .toList();
    }

    private static @Nullable Object instanceFor(Member member, Class<?> type, ExtensionContext test) {
        if (Modifier.isStatic(member.getModifiers())) {
            return null;
        }
        return test.getTestInstances()
                .flatMap(instances -> instances.findInstance(type))
                .orElseThrow(() -> refusal(
                        member,
                        "cannot be read before the constructor has run. Make it static, or take the page in a test or"
                                + " in a @BeforeEach method."));
    }

    private static String read(Member member, @Nullable Object instance) {
        if (member instanceof Method method && method.getParameterCount() > 0) {
            throw refusal(member, "has parameters. Remove them.");
        }
        Object url = member instanceof Field field
                ? ReflectionSupport.tryToReadFieldValue(field, instance)
                        .toOptional()
                        .orElse(null)
                : ReflectionSupport.invokeMethod((Method) member, instance);
        if (url == null || url.toString().isBlank()) {
            throw refusal(member, "is null or empty. Give it a URL before the test takes its page.");
        }
        return url.toString();
    }

    private static ExtensionConfigurationException refusal(Member member, String reason) {
        return new ExtensionConfigurationException(
                "@BaseUrl " + member.getDeclaringClass().getSimpleName() + "." + member.getName() + " " + reason);
    }

    private static Optional<Class<?>> springClass(String name) {
        return ReflectionSupport.tryToLoadClass(name).toOptional();
    }

    private static Object call(Class<?> type, @Nullable Object target, String name, Class<?> takes, Object argument) {
        Method method = ReflectionSupport.findMethod(type, name, takes).orElseThrow();
        return Objects.requireNonNull(ReflectionSupport.invokeMethod(method, target, argument));
    }
}
