package dev.porthole.mcp.internal.bridges.computer;

import dev.porthole.Browser;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.tabs.ShowProgress;
import dev.porthole.shared.Attachment;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The tools of the set {@code computer} by which an agent tells the user what it plans and where it is in its turn. */
final class ProgressTools {
    private static final int MOST_STEPS = 50;
    private static final int LONGEST_STEP = 500;

    private static final Param<List<String>> PLAN = Param.text("plan")
            .list()
            .alias("approach", UnaryOperator.identity())
            .about("Its steps.");
    private static final Param<List<String>> DOMAINS =
            Param.text("domains").list().unlisted();

    /** What the user was last told. */
    private static final class Told {
        ShowProgress.Phase phase = ShowProgress.Phase.ACTING;
        List<String> plan = List.of();
    }

    private ProgressTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "update_plan",
                        "Show the user your plan. It asks for no approval, and grants nothing.",
                        ProgressTools::plan,
                        PLAN,
                        DOMAINS),
                Tool.reads(
                        "turn_answer_start",
                        "Show the user that you have stopped acting, and are answering.",
                        (agent, given) -> enter(agent, ShowProgress.Phase.ANSWERING, "Give your answer.")),
                Tool.reads(
                        "turn_answer_complete",
                        "Show the user that you are idle.",
                        (agent, given) -> enter(agent, ShowProgress.Phase.IDLE, "The turn is over.")));
    }

    /** An agent that uses the browser again is acting, whatever it said. */
    static void resume(Agent agent) {
        if (agent.hasSession() && told(agent).phase != ShowProgress.Phase.ACTING) {
            enter(agent, ShowProgress.Phase.ACTING, "");
        }
    }

    private static ToolResult plan(Agent agent, Arguments given) {
        List<String> steps = Stream.concat(
                        given.get(PLAN).stream().flatMap(String::lines),
                        given
                                .find(DOMAINS)
                                .filter(sites -> !sites.isEmpty())
                                .map(sites -> "Sites: " + String.join(", ", sites))
                                .stream())
                // The popup numbers the steps itself.
                .map(step -> agent.mask(step).strip().replaceFirst("^(\\d+[.)]|[-*•])\\s+", ""))
                .filter(step -> !step.isEmpty())
                .toList();
        if (steps.size() > MOST_STEPS || steps.stream().anyMatch(step -> step.length() > LONGEST_STEP)) {
            throw Arguments.refusal("A plan has at most " + MOST_STEPS + " steps of " + LONGEST_STEP
                    + " characters. Send a shorter one.");
        }
        told(agent).plan = steps;
        agent.keepInTrace(new Attachment("Plan", "text/plain", Bytes.utf8(String.join("\n", steps))));
        return enter(agent, ShowProgress.Phase.ACTING, "The plan is updated. Go on.");
    }

    private static ToolResult enter(Agent agent, ShowProgress.Phase phase, String reply) {
        Told told = told(agent);
        told.phase = phase;
        Browser browser = agent.browser();
        if (!browser.supports(Capability.of(ShowProgress.class))) {
            return ToolResult.of(reply, "The user sees nothing of this, since this backend has no popup.");
        }
        browser.execute(new ShowProgress(browser.id(), phase, told.plan));
        return ToolResult.of(reply);
    }

    private static Told told(Agent agent) {
        return agent.session().kept(Told.class, Told::new);
    }
}
