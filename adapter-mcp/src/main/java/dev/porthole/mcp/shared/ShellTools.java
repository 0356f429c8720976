package dev.porthole.mcp.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.bridges.connector.Connector;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.ShellArguments;
import dev.porthole.mcp.internal.tool.ShellHelp;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import dev.porthole.shared.ClosestWord;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The tools for a shell: one client, whose arguments are words, and whose pictures are files. */
public final class ShellTools implements AutoCloseable {
    /**
     * What a tool gave.
     *
     * @param failure {@code INVALID_ARGUMENT} if the tool refused its arguments
     */
    public record Reply(String text, Optional<ErrorCode> failure) {}

    /**
     * A call that has been read.
     *
     * @param usage how the tool is called
     * @param others the flags that are not the tool's, with the words after them
     */
    public record Call(String tool, String usage, Map<String, Object> arguments, List<String> others) {}

    /** A list of tools costs a shell nothing, so it gets every set that stands in for no other server. */
    private static final List<String> OWN_SETS = List.of("default", "storage", "network", "capture", "audit", "vision");

    private static final String CLIENT = "shell";

    private final Agents agents;
    private final Connector connector;
    private final ToolRegistry tools;

    /** Starts no browser before the first call. The function stands for the environment of whoever calls. */
    public ShellTools(Settings settings, Function<String, @Nullable String> environment) {
        this.agents = new Agents(settings, environment);
        this.connector = new Connector(settings, agents);
        this.tools = new ToolSets(connector)
                .registry(settings.isSet(Settings.TOOLS) ? settings.get(Settings.TOOLS) : OWN_SETS);
    }

    /** One line for each tool. */
    public String help() {
        return ShellHelp.list(tools.tools());
    }

    public String help(String tool) {
        return ShellHelp.of(find(tool));
    }

    /** Reads a tool's name, with or without {@code browser_}, and the words after it. */
    public Call read(String name, List<String> words) {
        Tool tool = find(name);
        ShellArguments read = ShellArguments.read(tool, words, ShellTools::json);
        return new Call(tool.name(), ShellHelp.usage(tool), read.values(), read.others());
    }

    private static Object json(String text) {
        try {
            return Objects.requireNonNullElse(JsonMapper.shared().readValue(text, Object.class), text);
        } catch (JacksonException plainText) {
            return text;
        }
    }

    private Tool find(String typed) {
        String name = typed.replace('-', '_');
        return tools.find(ShellHelp.PREFIX + name).or(() -> tools.find(name)).orElseThrow(() -> {
            List<String> known = tools.tools().stream().map(ShellHelp::nameOf).toList();
            return Arguments.refusal("There is no tool " + typed + ". Did you mean " + ClosestWord.of(name, known)
                    + "?\nSee: porthole browser --help");
        });
    }

    /** Makes the call after the earlier ones. Cancelling the result interrupts it. */
    public CompletableFuture<Reply> call(Call call) {
        Tool tool = find(call.tool());
        Agent agent = agents.named(CLIENT);
        return agent.submit(new Object(), () -> answer(agent, tool, call.arguments()));
    }

    private Reply answer(Agent agent, Tool tool, Map<String, Object> arguments) {
        // The body runs only if the arguments are in order.
        var cause = new AtomicReference<>(ErrorCode.INVALID_ARGUMENT);
        Tool.Body body = (caller, given) -> {
            cause.set(ErrorCode.CHECK_FAILED);
            try {
                return withPictureSaved(caller, tool.body().run(caller, given));
            } catch (PortholeException failure) {
                cause.set(failure.code());
                throw failure;
            }
        };
        ToolResult result = tools.call(
                agent, new Tool(tool.name(), tool.description(), tool.effect(), tool.params(), body), arguments);
        return new Reply(result.text(), Optional.ofNullable(cause.get()).filter(code -> result.error()));
    }

    private static ToolResult withPictureSaved(Agent agent, ToolResult result) {
        Bytes picture = result.image();
        if (picture == null) {
            return result;
        }
        String name = result.imageType().replace("image/", "screenshot.");
        String saved = "Saved " + agent.savedFiles().save(name, result.imageType(), picture);
        return result.reworded(text -> (text + "\n" + saved).strip());
    }

    /** Closes the session after the earlier calls, and gives what was left for its end all the time that it needs. */
    public CompletableFuture<Reply> closeSession() {
        Agent agent = agents.named(CLIENT);
        return agent.submit(new Object(), () -> {
            agent.closeBrowser();
            return new Reply("Closed the session.", Optional.empty());
        });
    }

    @Override
    public void close() {
        connector.close();
        agents.close();
    }
}
