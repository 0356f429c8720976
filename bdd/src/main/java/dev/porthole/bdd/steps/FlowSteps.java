package dev.porthole.bdd.steps;

import dev.porthole.Text;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.glue.FlowCalls;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepDoc;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.When;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calling scenarios tagged {@code @flow}. */
public final class FlowSteps {
    private final ScenarioContext context = ScenarioContext.current();
    private final World world = new World();
    private final FlowCalls calls = context.state(FlowCalls.class, FlowCalls::new);

    @When("(I )do {input}")
    @StepDoc("Runs the flow of this name, without its feature's background.")
    public void call(Text name) {
        run(name, List.of());
    }

    @When("(I )do {input} with:")
    @StepDoc("The same, with a table of parameters and their values.")
    public void callWith(Text name, DataTable parameters) {
        run(name, StepArguments.pairs(world, parameters));
    }

    private void run(Text name, List<Map.Entry<String, Text>> given) {
        Flow flow = context.flow(name.reveal());
        Map<String, Text> parameters = new HashMap<>();
        flow.arguments(name.reveal())
                .orElse(Map.of())
                .forEach((key, value) -> parameters.put(key, name.isSecret() ? Text.secret(value) : Text.of(value)));
        given.forEach(row -> parameters.put(row.getKey(), row.getValue()));
        context.variables()
                .with(
                        parameters,
                        () -> calls.each(
                                flow, step -> context.run(step, flow.place().file())));
    }
}
