package dev.porthole.mcp.internal.tool;

import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tools on offer, and the one way in which any of them is called. */
public final class ToolRegistry {
    private static final Logger LOG = LoggerFactory.getLogger(ToolRegistry.class);

    private final Map<String, Tool> tools = new LinkedHashMap<>();
    private final Metrics metrics = new Metrics();
    private final Function<String, Optional<String>> howToOffer;

    /** Of two tools with one name, the later wins. */
    public ToolRegistry(List<Tool> offered) {
        this(offered, name -> Optional.empty());
    }

    /** @param howToOffer for a tool that exists and is not offered, what the user can do about that */
    public ToolRegistry(List<Tool> offered, Function<String, Optional<String>> howToOffer) {
        this.howToOffer = howToOffer;
        offered.forEach(tool -> tools.put(tool.name(), tool));
    }

    public List<Tool> tools() {
        return List.copyOf(tools.values());
    }

    public Optional<Tool> find(String name) {
        return Optional.ofNullable(tools.get(name));
    }

    /** What to say to a client that calls a tool which is not offered. */
    public String whyNot(String name) {
        return "There is no tool " + UntrustedText.quoted(name) + ". "
                + howToOffer.apply(name).orElseGet(() -> "There are: " + String.join(", ", tools.keySet()) + ".");
    }

    public Metrics metrics() {
        return metrics;
    }

    /** Call it on the agent's own thread. A failure is an answer too. */
    public ToolResult call(Agent agent, Tool tool, Map<?, ?> given) {
        return agent.during(this, tool.name(), () -> answer(agent, tool, given));
    }

    private ToolResult answer(Agent agent, Tool tool, Map<?, ?> given) {
        long start = System.nanoTime();
        ToolResult toolResult;
        try {
            toolResult = tool.body().run(agent, Arguments.check(tool.name(), tool.params(), given));
        } catch (PortholeException failure) {
            toolResult = ToolResult.failure(String.valueOf(failure.getMessage()), agent.recoverFrom(failure));
        } catch (RuntimeException fault) {
            LOG.error("{} failed unexpectedly", tool.name(), fault);
            toolResult = ToolResult.failure("Porthole failed unexpectedly: " + fault);
        }
        metrics.count(tool.name(), toolResult.error(), Duration.ofNanos(System.nanoTime() - start));
        return toolResult.masked(agent::mask).reworded(UntrustedText::wellFormed);
    }
}
