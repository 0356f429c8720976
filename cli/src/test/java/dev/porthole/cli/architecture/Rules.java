package dev.porthole.cli.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/** The architecture's rules, for code below a root package: the product, or a sample that breaks them. */
record Rules(String root) {
    private static final String CORE = "core";

    /** What each module, named by its package, may use besides core. A package that is not named here is core's. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("engine", Set.of()),
            Map.entry("devtools", Set.of("engine")),
            Map.entry("direct", Set.of("engine", "devtools")),
            Map.entry("extension", Set.of("engine", "devtools")),
            Map.entry("ws", Set.of("engine", "extension")),
            Map.entry("nativemessaging", Set.of("engine", "extension")),
            Map.entry("playwright", Set.of("engine", "devtools")),
            Map.entry("broker", Set.of("engine")),
            Map.entry("report", Set.of("engine")),
            Map.entry("audit", Set.of("engine")),
            Map.entry("app", Set.of("engine")),
            Map.entry("bdd", Set.of("engine", "report", "audit", "app")),
            Map.entry("junit", Set.of("report", "app")),
            Map.entry("mcp", Set.of("bdd", "report", "audit")),
            Map.entry("conformance", Set.of()),
            Map.entry(
                    "cli",
                    Set.of(
                            "bdd",
                            "report",
                            "mcp",
                            "conformance",
                            "engine",
                            "devtools",
                            "extension",
                            "ws",
                            "nativemessaging",
                            "broker")));

    ArchRule coreKnowsNoOtherModule() {
        return classes().that(inCore(true)).should(useOnly("no other module", this::followsAnArrow));
    }

    ArchRule modulesFollowTheArrows() {
        return classes().that(inCore(false)).should(useOnly("the modules below them", this::followsAnArrow));
    }

    ArchRule internalsStayInTheirModule() {
        return classes()
                .should(useOnly(
                        "no internal package of another module",
                        (from, to) -> !isOurs(to)
                                || !(to.getPackageName() + ".").contains(".internal.")
                                || moduleOf(from).equals(moduleOf(to))));
    }

    /** Only the package that assembles a server may name the stand-ins for other bridges. */
    ArchRule theMainPathKnowsNoStandIn() {
        String standIns = root + ".mcp.internal.bridges..";
        return noClasses()
                .that()
                .resideOutsideOfPackages(standIns, root + ".mcp.shared")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(standIns);
    }

    ArchRule theApiNamesOnlyTheApi() {
        var promise = new Promise(root);
        return classes()
                .that(DescribedPredicate.describe("are promised", (JavaClass type) -> promise.covers(type)))
                .should(new ArchCondition<>("name only promised types in their signatures") {
                    @Override
                    public void check(JavaClass type, ConditionEvents events) {
                        Stream<JavaClass> inMembers = type.getMembers().stream()
                                .filter(promise::covers)
                                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
                        Stream.concat(inMembers, type.getAllClassesSelfIsAssignableTo().stream())
                                .map(JavaClass::getBaseComponentType)
                                .filter(named -> isOurs(named) && !promise.covers(named))
                                .forEach(named -> events.add(SimpleConditionEvent.violated(
                                        type, type.getName() + " names " + named.getName())));
                    }
                });
    }

    ArchRule coreNeedsNoLibrary() {
        return classes()
                .that(inCore(true))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(root + "..", "java..", "com.sun.net.httpserver", "org.jspecify..", "org.slf4j..");
    }

    /** The methods that use Playwright's private internals are reached through {@code callRelay}. */
    ArchRule playwrightsInternalsStayInOnePackage() {
        return methods()
                .that()
                .haveName("callRelay")
                .should()
                .onlyBeCalled()
                .byClassesThat(JavaClass.Predicates.resideInAPackage(root + ".playwright.internal.driver"));
    }

    ArchRule namesSayWhatAClassDoes() {
        return noClasses().should().haveNameMatching(".*(Utils?|Manager|Impl)");
    }

    /** NullAway silently skips a package that is not marked. */
    ArchRule everyPackageIsNullMarked() {
        return classes()
                .should(ArchCondition.from(DescribedPredicate.<JavaClass>describe(
                        "be in a @NullMarked package", type -> type.getPackage().isAnnotatedWith(NullMarked.class))));
    }

    private boolean followsAnArrow(JavaClass from, JavaClass to) {
        return !isOurs(to)
                || moduleOf(to).equals(CORE)
                || moduleOf(to).equals(moduleOf(from))
                || MAY_USE.getOrDefault(moduleOf(from), Set.of()).contains(moduleOf(to));
    }

    private DescribedPredicate<JavaClass> inCore(boolean inside) {
        return DescribedPredicate.describe(
                inside ? "are in core" : "are outside core",
                type -> moduleOf(type).equals(CORE) == inside);
    }

    private boolean isOurs(JavaClass type) {
        return type.getName().startsWith(root + ".");
    }

    private String moduleOf(JavaClass type) {
        String first = type.getName().substring(root.length() + 1).split("\\.")[0];
        return MAY_USE.containsKey(first) ? first : CORE;
    }

    private static ArchCondition<JavaClass> useOnly(String what, BiPredicate<JavaClass, JavaClass> allowed) {
        return new ArchCondition<>("use " + what) {
            @Override
            public void check(JavaClass type, ConditionEvents events) {
                type.getDirectDependenciesFromSelf().stream()
                        .filter(use -> !allowed.test(type, use.getTargetClass().getBaseComponentType()))
                        .forEach(use -> events.add(SimpleConditionEvent.violated(use, use.getDescription())));
            }
        };
    }
}
