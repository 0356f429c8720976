package dev.porthole.mcp.internal.bridges;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.shared.BrokerPageDirectory;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The set {@code broker}: the pages that have joined a connection broker. It starts no browser. */
public final class BrokerTools {
    private static final Param<String> TAB = Param.text("tabId").about("From list_tabs.");
    private static final Param<String> CODE =
            Param.text("code").about("JavaScript. Its last value is the result, and a promise is awaited.");

    /** These are about a joined page, and must not make the agent give up a tab or session of its own. */
    private static final Set<ErrorCode> NOT_THE_SESSIONS = Set.of(ErrorCode.NO_SUCH_TAB, ErrorCode.DISCONNECTED);

    private BrokerTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "list_tabs",
                        "List the pages that have joined the broker. A page gets a new id with each document.",
                        (agent, given) -> apart(agent, () -> list(agent))),
                Tool.acts(
                        "execute_js",
                        "Run JavaScript in a joined page, and get its result as JSON.",
                        (agent, given) -> apart(agent, () -> execute(agent, given)),
                        TAB,
                        CODE));
    }

    private static ToolResult list(Agent agent) {
        List<String> lines = BrokerPageDirectory.find().list(agent.settings()).stream()
                .map(page -> page.url().isEmpty()
                        ? page.id()
                        : String.join(
                                " ",
                                page.id(),
                                UntrustedText.quoted(masked(agent, page.title())),
                                UntrustedText.quoted(masked(agent, page.url())),
                                UntrustedText.quoted(page.userAgent())))
                .toList();
        return ToolResult.of(
                UntrustedText.listed(lines, "No page has joined. One joins by including /porthole-tab.js."));
    }

    private static ToolResult execute(Agent agent, Arguments given) {
        return ToolResult.of(fromPage(
                agent, "json", BrokerPageDirectory.find().run(agent.settings(), given.get(TAB), given.get(CODE))));
    }

    private static ToolResult apart(Agent agent, Supplier<ToolResult> work) {
        try {
            return work.get();
        } catch (PortholeException failure) {
            if (failure.code() == ErrorCode.SCRIPT_FAILED) {
                String stack = failure.problem().get(Problem.REASON).orElse("");
                return ToolResult.failure("The code threw:", fromPage(agent, "text", stack));
            }
            if (NOT_THE_SESSIONS.contains(failure.code())) {
                return ToolResult.failure(String.valueOf(failure.getMessage()));
            }
            throw failure;
        }
    }

    private static String fromPage(Agent agent, String language, String text) {
        return UntrustedText.fenced(language, UntrustedText.cut(masked(agent, text), UntrustedText.CAP));
    }

    /** A joined page has the broker's token in its script tag, and may have it in its address. */
    private static String masked(Agent agent, String text) {
        var secrets = new Secrets();
        agent.settings().find(Settings.TOKEN).ifPresent(token -> secrets.add(token.reveal()));
        return secrets.mask(agent.mask(text));
    }
}
