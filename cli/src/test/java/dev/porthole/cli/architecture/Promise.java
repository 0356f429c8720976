package dev.porthole.cli.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.porthole.shared.NotApi;
import java.util.Set;
import java.util.stream.Stream;

/** What is API below a root package, as docs/compatibility.md says it. scripts/api-check tells japicmp the same. */
record Promise(String root) {
    private static final Set<String> HIDDEN = Set.of("internal", "shared", "cli");

    boolean covers(JavaClass type) {
        return isVisible(type.getModifiers())
                && !type.isAnnotatedWith(NotApi.class)
                && Stream.of(type.getPackageName().substring(root.length()).split("\\."))
                        .noneMatch(HIDDEN::contains)
                && type.getEnclosingClass().map(this::covers).orElse(true);
    }

    /** Of the built-in steps, only the names of the classes are promised. */
    boolean covers(JavaMember member) {
        return covers(member.getOwner())
                && !member.getOwner().getPackageName().equals(root + ".bdd.steps")
                && isVisible(member.getModifiers())
                && !member.isAnnotatedWith(NotApi.class);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }
}
