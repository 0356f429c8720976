package dev.porthole.bdd.internal.cucumber;

import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.Located;
import io.cucumber.core.backend.StaticHookDefinition;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The hooks of a team's step classes, in Cucumber's order, for a scenario that Cucumber does not run. */
public final class OwnHooks {
    /** When a hook runs. */
    public enum Moment {
        BEFORE,
        BEFORE_STEP,
        AFTER_STEP,
        AFTER
    }

    /** A hook that applies to a scenario. */
    public record Call(String location, Runnable action) {}

    private static final String BUILT_IN = "dev.porthole.bdd.steps.Hooks.";

    private final Map<Moment, List<HookDefinition>> hooks = new EnumMap<>(Moment.class);
    private final List<StaticHookDefinition> beforeAll = new ArrayList<>();
    private final List<StaticHookDefinition> afterAll = new ArrayList<>();

    void add(Moment moment, HookDefinition hook) {
        hooks.computeIfAbsent(moment, unused -> new ArrayList<>()).add(hook);
    }

    void addBeforeAll(StaticHookDefinition hook) {
        beforeAll.add(hook);
    }

    void addAfterAll(StaticHookDefinition hook) {
        afterAll.add(hook);
    }

    boolean isEmpty() {
        return hooks.isEmpty() && beforeAll.isEmpty() && afterAll.isEmpty();
    }

    /** Those whose tag expression fits the scenario. */
    public List<Call> at(Moment moment, HookScenario scenario) {
        Comparator<HookDefinition> rising = Comparator.comparingInt(HookDefinition::getOrder);
        return hooks.getOrDefault(moment, List.of()).stream()
                .filter(OwnHooks::isOwn)
                .filter(hook ->
                        TagExpressionParser.parse(hook.getTagExpression()).evaluate(scenario.getSourceTagNames()))
                .sorted(moment == Moment.BEFORE || moment == Moment.BEFORE_STEP ? rising : rising.reversed())
                .map(hook -> new Call(hook.getLocation(), () -> hook.execute(scenario)))
                .toList();
    }

    public void beforeAll() {
        run(beforeAll, Comparator.comparingInt(StaticHookDefinition::getOrder));
    }

    public void afterAll() {
        run(afterAll, Comparator.comparingInt(StaticHookDefinition::getOrder).reversed());
    }

    private static void run(List<StaticHookDefinition> hooks, Comparator<StaticHookDefinition> order) {
        hooks.stream().filter(OwnHooks::isOwn).sorted(order).forEach(StaticHookDefinition::execute);
    }

    private static boolean isOwn(Located hook) {
        return !hook.getLocation().startsWith(BUILT_IN);
    }
}
