package dev.porthole.conformance.internal;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.conformance.shared.Verdict;
import dev.porthole.port.Capability;
import dev.porthole.port.Problem;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** One case, ready to run. */
public record RunnableCase(Method method, List<FrameContext> place) {
    private static final String CASES = "dev.porthole.conformance.internal.cases";

    public static List<RunnableCase> all() {
        return ReflectionSupport.findAllClassesInPackage(
                        CASES,
                        type -> Cases.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()),
                        name -> true)
                .stream()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Case.class))
                .flatMap(method -> method.getParameterCount() == 0
                        ? Stream.of(new RunnableCase(method, List.of()))
                        : Stream.of(FrameContext.values()).map(place -> new RunnableCase(method, List.of(place))))
                .sorted(Comparator.comparing(RunnableCase::title))
                .toList();
    }

    public String title() {
        return group() + ": " + name();
    }

    public boolean runsAlone() {
        return requireNonNull(method.getAnnotation(Case.class)).alone();
    }

    private String group() {
        String type = method.getDeclaringClass().getSimpleName().replaceFirst("Cases$", "");
        return type.charAt(0) + words(type.substring(1));
    }

    private String name() {
        return words(method.getName())
                + place.stream()
                        .map(one -> " (" + one.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")")
                        .collect(Collectors.joining());
    }

    private static String words(String camelCase) {
        return camelCase.replaceAll("(?=[A-Z])|(?<=[a-z])(?=\\d)", " ").toLowerCase(Locale.ROOT);
    }

    public Verdict failedWith(Throwable failure) {
        return new Verdict(group(), name(), failure, null);
    }

    public Verdict run(Porthole porthole) {
        try (Cases cases = (Cases) ReflectionSupport.newInstance(method.getDeclaringClass())) {
            cases.begin(porthole);
            RequiredTraits.of(method).ifPresent(cases::needs);
            ReflectionSupport.invokeMethod(method, cases, place.toArray());
            return new Verdict(group(), name(), null, null);
        } catch (Exception | AssertionError failure) {
            // Refusing what it declares is a failure of the backend, not a reason to skip.
            Capability lacks = failure instanceof PortholeException refusal && refusal.code() == ErrorCode.UNSUPPORTED
                    ? refusal.problem()
                            .get(Problem.CAPABILITY)
                            .filter(one -> !porthole.capabilities().contains(one))
                            .orElse(null)
                    : null;
            return new Verdict(group(), name(), lacks == null ? failure : null, lacks);
        }
    }
}
