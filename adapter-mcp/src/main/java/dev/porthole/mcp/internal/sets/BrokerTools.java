package dev.porthole.mcp.internal.sets;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.PageText;
import dev.porthole.mcp.internal.tool.Answer;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.shared.JoinedPages;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The set {@code broker}: the pages that have joined a connection broker. It starts no browser. */
final class BrokerTools {
    private static final Param<String> TAB = Param.text("tabId").about("From list_tabs.");
    private static final Param<String> CODE =
            Param.text("code").about("JavaScript. Its last value is the result, and a promise is awaited.");

    /** These are about a joined page, and must not make the agent give up a tab or session of its own. */
    private static final Set<ErrorCode> NOT_THE_SESSIONS = Set.of(ErrorCode.NO_SUCH_TAB, ErrorCode.DISCONNECTED);

    private BrokerTools() {}

    static List<Tool> all() {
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

    private static Answer list(Agent agent) {
        List<String> lines = JoinedPages.find().list(agent.settings()).stream()
                .map(page -> page.url().isEmpty()
                        ? page.id()
                        : String.join(
                                " ",
                                page.id(),
                                PageText.quoted(masked(agent, page.title())),
                                PageText.quoted(masked(agent, page.url())),
                                PageText.quoted(page.userAgent())))
                .toList();
        return Answer.of(PageText.listed(lines, "No page has joined. One joins by including /porthole-tab.js."));
    }

    private static Answer execute(Agent agent, Arguments given) {
        return Answer.of(
                fromPage(agent, "json", JoinedPages.find().run(agent.settings(), given.get(TAB), given.get(CODE))));
    }

    private static Answer apart(Agent agent, Supplier<Answer> work) {
        try {
            return work.get();
        } catch (PortholeException failure) {
            if (failure.code() == ErrorCode.SCRIPT_FAILED) {
                String stack = failure.problem().get(Problem.REASON).orElse("");
                return Answer.failure("The code threw:", fromPage(agent, "text", stack));
            }
            if (NOT_THE_SESSIONS.contains(failure.code())) {
                return Answer.failure(String.valueOf(failure.getMessage()));
            }
            throw failure;
        }
    }

    private static String fromPage(Agent agent, String language, String text) {
        return PageText.fenced(language, PageText.cut(masked(agent, text), PageText.CAP));
    }

    /** A joined page has the broker's token in its script tag, and may have it in its address. */
    private static String masked(Agent agent, String text) {
        var secrets = new Secrets();
        agent.settings().find(Settings.TOKEN).ifPresent(token -> secrets.add(token.reveal()));
        return secrets.mask(agent.mask(text));
    }
}
