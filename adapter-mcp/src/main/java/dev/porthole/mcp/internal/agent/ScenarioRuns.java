package dev.porthole.mcp.internal.agent;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.bdd.shared.ProjectSteps;
import dev.porthole.bdd.shared.ScenarioSteps;
import dev.porthole.bdd.shared.StepRunner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.slf4j.LoggerFactory;

/** One run of scenarios for an agent. As under {@code porthole run}, no two of them share a session. */
public final class ScenarioRuns {
    private final Agent agent;
    private final Settings settings;
    private final Map<String, String> variables;
    /** What the scenarios tagged {@code @before-run} have remembered, for all that follow. */
    private final Map<String, Text> remembered = new HashMap<>();

    /**
     * @param baseUrl for the sessions that the run opens; without one they have the server's
     * @param variables values of <code>${env.NAME}</code> in those that are not the agent's own, before its usual ones
     */
    public ScenarioRuns(Agent agent, Optional<String> baseUrl, Map<String, String> variables) {
        this.agent = agent;
        this.settings = baseUrl.map(url -> agent.settings().with(Settings.BASE_URL, url))
                .orElse(agent.settings());
        this.variables = variables;
    }

    /**
     * Runs each scenario in a clean session, which is then closed, until one fails. The agent's own session and its
     * export stay as they are.
     *
     * @return the failure, with its file and line
     */
    public Optional<PortholeException> replay(List<ScenarioSteps> scenarios) {
        return scenarios.stream()
                .flatMap(scenario -> aside(scenario, new HashMap<>()).failure().stream())
                .findFirst();
    }

    /**
     * Runs the ordinary scenarios in the agent's session until one fails, and leaves the last session open. Those
     * tagged {@code @before-run} and {@code @after-run} run in sessions of their own. After a failure, the latter wait
     * until the agent's session closes.
     *
     * @param listener gets the result of each scenario that runs during this call
     */
    public void run(ProjectSteps.Choice choice, BiConsumer<ScenarioSteps, StepRunner.Result> listener) {
        // Its tear-down must come before this set-up.
        leaveUsedSession();
        boolean isSetUp =
                choice.before().stream().allMatch(scenario -> passes(scenario, aside(scenario, remembered), listener));
        if (!isSetUp || choice.ordinary().stream().allMatch(scenario -> passes(scenario, own(scenario), listener))) {
            choice.after().forEach(scenario -> listener.accept(scenario, aside(scenario, new HashMap<>())));
        } else {
            agent.session().afterClosing(() -> choice.after().forEach(this::tearDown));
        }
    }

    private static boolean passes(
            ScenarioSteps scenario, StepRunner.Result result, BiConsumer<ScenarioSteps, StepRunner.Result> listener) {
        listener.accept(scenario, result);
        return result.failure().isEmpty();
    }

    private void tearDown(ScenarioSteps scenario) {
        aside(scenario, new HashMap<>())
                .failure()
                .ifPresent(
                        failure -> LoggerFactory.getLogger(ScenarioRuns.class).warn("{}", failure.getMessage()));
    }

    /** Closes the agent's session if a scenario has run in it, and so does what that scenario left for its end. */
    private void leaveUsedSession() {
        if (agent.hasSession() && agent.session().hasRunScenario()) {
            agent.closeBrowser();
        }
    }

    private StepRunner.Result own(ScenarioSteps scenario) {
        leaveUsedSession();
        AgentSession session = agent.hasSession() ? agent.sessionInTab() : agent.session(settings);
        session.sentences().remember(remembered);
        return agent.exporter().unrecorded(() -> session.run(scenario));
    }

    /** What the scenario remembers is put into the map. */
    private StepRunner.Result aside(ScenarioSteps scenario, Map<String, Text> left) {
        AgentSession session = agent.openAside(settings, variables);
        try {
            session.sentences().remember(remembered);
            StepRunner.Result result = session.run(scenario);
            left.putAll(session.sentences().remembered());
            return result;
        } finally {
            session.close();
        }
    }
}
