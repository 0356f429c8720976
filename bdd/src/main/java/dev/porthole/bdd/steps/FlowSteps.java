package dev.porthole.bdd.steps;

import dev.porthole.Browser;
import dev.porthole.Text;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.ApiState;
import dev.porthole.bdd.internal.glue.FlowCalls;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.StepTrace;
import dev.porthole.bdd.internal.glue.YieldingStep;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.When;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calling scenarios tagged {@code @flow}. */
public final class FlowSteps {
    /** What a flow that ran once has remembered, and the API headers that it set. */
    private record Left(Map<String, Text> values, Map<String, Text> headers) {}

    private final ScenarioContext context = ScenarioContext.current();
    private final World world = new World();
    private final FlowCalls calls = context.state(FlowCalls.class, FlowCalls::new);

    @When("(I )do {input}")
    @StepDoc("Runs the flow of this name, without its feature's background.")
    public void call(Text name) {
        run(context.flow(name.reveal()), name, List.of());
    }

    @When("(I )do {input} with:")
    @StepDoc("The same, with a table of parameters and their values.")
    public void callWith(Text name, DataTable parameters) {
        run(context.flow(name.reveal()), name, StepArguments.pairs(world, parameters));
    }

    @YieldingStep("(I )do {input} once")
    @StepDoc(
            "Only the first scenario runs the flow. The others get the cookies, storage, address and values that it left.")
    public void callOnce(Text name) {
        Flow flow = context.flow(name.reveal());
        Browser user = context.browser();
        // With its steps, so that a flow which is edited under --debug runs again.
        List<Object> key = List.of(
                name.reveal(),
                flow.place(),
                flow.steps().stream().map(StandaloneSteps::write).toList());
        Left left = user.once(key, Left.class, () -> {
            Map<String, Text> values = context.variables().all();
            Map<String, Text> headers = Map.copyOf(context.api().headers());
            context.runOnce(() -> runAs(user, flow, name));
            return new Left(
                    changed(values, context.variables().all()),
                    changed(headers, context.api().headers()));
        });
        left.values().forEach(context.variables()::set);
        context.api().headers().putAll(left.headers());
    }

    @YieldingStep("(I )do {input} at the end")
    @StepDoc(
            "Runs the flow after the scenario, even a failed one, with the user and the values of now. The newest runs first.")
    public void callAtTheEnd(Text name) {
        Flow flow = context.flow(name.reveal());
        context.refuseInOnce(
                "clean up at the end, since later scenarios still need what it made. Clean up in a scenario tagged @after-run.");
        Browser user = context.browser();
        Map<String, Text> values = context.variables().all();
        ApiState api = context.api();
        Map<String, Text> headers = Map.copyOf(api.headers());
        user.atTheEnd(() -> {
            api.headers().putAll(headers);
            context.variables().with(values, () -> runAs(user, flow, name));
        });
    }

    private static Map<String, Text> changed(Map<String, Text> before, Map<String, Text> after) {
        Map<String, Text> changed = new HashMap<>(after);
        changed.entrySet().removeIf(before.entrySet()::contains);
        return changed;
    }

    private void runAs(Browser user, Flow flow, Text name) {
        context.become(user);
        try {
            run(flow, name, List.of());
        } finally {
            context.become(user);
        }
    }

    private void run(Flow flow, Text name, List<Map.Entry<String, Text>> given) {
        Map<String, Text> parameters = new HashMap<>();
        flow.arguments(name.reveal())
                .orElse(Map.of())
                .forEach((key, value) -> parameters.put(key, name.isSecret() ? Text.secret(value) : Text.of(value)));
        given.forEach(row -> parameters.put(row.getKey(), row.getValue()));
        StepTrace trace = StepTrace.of(context);
        context.variables()
                .with(
                        parameters,
                        () -> calls.each(
                                flow,
                                step -> trace.runInner(
                                        step,
                                        flow.steps(),
                                        () -> context.run(step, flow.place().file()))));
    }
}
