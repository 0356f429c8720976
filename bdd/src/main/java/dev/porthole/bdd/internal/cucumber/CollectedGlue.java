package dev.porthole.bdd.internal.cucumber;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.backend.DataTableTypeDefinition;
import io.cucumber.core.backend.DefaultDataTableCellTransformerDefinition;
import io.cucumber.core.backend.DefaultDataTableEntryTransformerDefinition;
import io.cucumber.core.backend.DefaultParameterTransformerDefinition;
import io.cucumber.core.backend.DocStringTypeDefinition;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.ParameterTypeDefinition;
import io.cucumber.core.backend.StaticHookDefinition;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.runtime.TimeServiceEventBus;
import io.cucumber.core.stepexpression.Argument;
import io.cucumber.core.stepexpression.ArgumentMatcher;
import io.cucumber.core.stepexpression.StepExpression;
import io.cucumber.core.stepexpression.StepExpressionFactory;
import io.cucumber.core.stepexpression.StepTypeRegistry;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.lang.reflect.Type;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The steps, types and hooks that Cucumber finds in step classes. */
public final class CollectedGlue implements Glue {
    private final List<StepDefinition> steps = new ArrayList<>();
    private final StepTypeRegistry types = new StepTypeRegistry(Locale.ENGLISH);
    private final Map<StepDefinition, StepExpression> prepared = new ConcurrentHashMap<>();
    private final OwnHooks hooks = new OwnHooks();

    public List<StepDefinition> steps() {
        return steps;
    }

    public OwnHooks hooks() {
        return hooks;
    }

    public boolean isEmpty() {
        return steps.isEmpty() && hooks.isEmpty();
    }

    public ParameterTypeRegistry parameterTypes() {
        return types.parameterTypeRegistry();
    }

    /** Converts what a step gives into the arguments of the definition that matches it. */
    public Object[] arguments(StepDefinition definition, NormalizedStep step) {
        Type[] wanted =
                definition.parameterInfos().stream().map(ParameterInfo::getType).toArray(Type[]::new);
        Supplier<UUID> ids = UUID::randomUUID;
        StepExpression expression = prepared.computeIfAbsent(
                definition,
                key -> new StepExpressionFactory(types, new TimeServiceEventBus(Clock.systemUTC(), ids))
                        .createExpression(key));
        return requireNonNull(new ArgumentMatcher(expression).argumentsFrom(step, wanted)).stream()
                .map(Argument::getValue)
                .toArray();
    }

    @Override
    public void addStepDefinition(StepDefinition step) {
        steps.add(step);
    }

    @Override
    public void addParameterType(ParameterTypeDefinition type) {
        types.defineParameterType(type.parameterType());
    }

    @Override
    public void addDataTableType(DataTableTypeDefinition type) {
        types.defineDataTableType(type.dataTableType());
    }

    @Override
    public void addDocStringType(DocStringTypeDefinition type) {
        types.defineDocStringType(type.docStringType());
    }

    @Override
    public void addDefaultParameterTransformer(DefaultParameterTransformerDefinition transformer) {
        types.setDefaultParameterTransformer(transformer.parameterByTypeTransformer());
    }

    @Override
    public void addDefaultDataTableEntryTransformer(DefaultDataTableEntryTransformerDefinition transformer) {
        types.setDefaultDataTableEntryTransformer(transformer.tableEntryByTypeTransformer());
    }

    @Override
    public void addDefaultDataTableCellTransformer(DefaultDataTableCellTransformerDefinition transformer) {
        types.setDefaultDataTableCellTransformer(transformer.tableCellByTypeTransformer());
    }

    @Override
    public void addBeforeAllHook(StaticHookDefinition hook) {
        hooks.addBeforeAll(hook);
    }

    @Override
    public void addAfterAllHook(StaticHookDefinition hook) {
        hooks.addAfterAll(hook);
    }

    @Override
    public void addBeforeHook(HookDefinition hook) {
        hooks.add(OwnHooks.Moment.BEFORE, hook);
    }

    @Override
    public void addAfterHook(HookDefinition hook) {
        hooks.add(OwnHooks.Moment.AFTER, hook);
    }

    @Override
    public void addBeforeStepHook(HookDefinition hook) {
        hooks.add(OwnHooks.Moment.BEFORE_STEP, hook);
    }

    @Override
    public void addAfterStepHook(HookDefinition hook) {
        hooks.add(OwnHooks.Moment.AFTER_STEP, hook);
    }
}
