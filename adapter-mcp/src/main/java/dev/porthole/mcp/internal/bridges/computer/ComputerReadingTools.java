package dev.porthole.mcp.internal.bridges.computer;

import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.inTab;

import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.sets.CommonParams;
import dev.porthole.mcp.internal.sets.InputTools;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The ways in which the set {@code computer} reads a page. */
final class ComputerReadingTools {
    /** In characters. */
    static final int LONGEST = 50_000;

    /** Room for the fence, and for a word on what is left out. */
    private static final int MARGIN = 200;

    private static final int MOST_FOUND = 20;
    private static final int LONGEST_QUERY = 500;

    private static final Param<String> QUERY = Param.text("query")
            .alias("text", UnaryOperator.identity())
            .about("Such as: search bar, or: the Edit button for Ada");
    private static final Param<String> FILTER =
            Param.choice("filter", "interactive", "all").optional().about("all if not sent.");
    private static final Param<Integer> DEPTH =
            Param.whole("depth", 1, 1_000).optional().about("15 if not sent.");
    private static final Param<Query> PART =
            CommonParams.target("ref_id", "ref").optional().about("Read only this element.");
    private static final Param<Integer> MOST =
            Param.whole("max_chars", 1, Integer.MAX_VALUE).unlisted();

    private ComputerReadingTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "find",
                        "The elements whose role and name best fit some words, with refs.",
                        inTab(ComputerReadingTools::find),
                        QUERY),
                Tool.reads(
                        "read_page",
                        "The accessibility tree with refs, or only what can be operated.",
                        inTab(ComputerReadingTools::tree),
                        FILTER,
                        DEPTH,
                        PART,
                        MOST),
                Tool.reads(
                        "get_page_text",
                        "The visible text of the page or of one element.",
                        inTab(ComputerReadingTools::text),
                        PART,
                        FILTER.unlisted(),
                        DEPTH.unlisted(),
                        MOST));
    }

    private static ToolResult find(Agent agent, Arguments given) {
        String query = given.get(QUERY);
        if (query.isBlank() || query.length() > LONGEST_QUERY) {
            throw Arguments.refusal("Send \"query\" as a few words, " + LONGEST_QUERY + " characters at most.");
        }
        List<SnapshotNode> nodes =
                new ArrayList<>(SnapshotNode.allOf(agent.session().snapshot(Query.PAGE, Options.none())));
        nodes.addAll(hiddenFileInputs(agent));
        List<SnapshotNode> found = new ElementRanker(query).of(nodes);
        if (found.isEmpty()) {
            return ToolResult.of("Nothing fits. Use words that the page shows, or see read_page.");
        }
        String lines = found.stream()
                .limit(MOST_FOUND)
                .map(node -> "- " + UntrustedText.cut(node.line(), 700)
                        + node.around().stream()
                                .limit(1)
                                .map(text -> "  < " + UntrustedText.cut(text, 120))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
        return ToolResult.of(
                found.size() + " found, the best first:",
                UntrustedText.fenced("text", lines),
                found.size() > MOST_FOUND ? "Only " + MOST_FOUND + " are shown. Add a word." : "");
    }

    /** No snapshot shows these, yet {@code upload_image} takes their refs. */
    private static List<SnapshotNode> hiddenFileInputs(Agent agent) {
        return agent
                .browser()
                .execute(new FindElements(agent.page().id(), InputTools.FILE_INPUT, FindElements.REFS.is(true)))
                .stream()
                .filter(input -> !input.visible())
                .map(input -> {
                    String name = agent.mask(input.element().name());
                    String line = "hidden file input " + UntrustedText.quoted(name) + " [ref=" + input.ref() + "]";
                    return new SnapshotNode("file", name, line, "hidden upload input", List.of());
                })
                .toList();
    }

    private static ToolResult tree(Agent agent, Arguments given) {
        List<String> lines = agent.session()
                .snapshot(
                        given.find(PART).orElse(Query.PAGE),
                        Snapshot.DEPTH.is(given.find(DEPTH).orElse(15)));
        if (given.find(FILTER).orElse("all").equals("interactive")) {
            lines = SnapshotNode.allOf(lines).stream()
                    .filter(SnapshotNode::isInteractive)
                    .map(node -> "- " + node.line())
                    .toList();
        }
        return fitted("yaml", String.join("\n", lines), given, "Send a smaller \"depth\", or a \"ref_id\".");
    }

    private static ToolResult text(Agent agent, Arguments given) {
        String text = agent.page().find(given.find(PART).orElse(Query.PAGE)).text();
        return fitted("text", agent.mask(text), given, "Send a \"ref_id\" to read one part.");
    }

    private static ToolResult fitted(String language, String text, Arguments given, String advice) {
        int room = Math.min(given.find(MOST).orElse(LONGEST), LONGEST - MARGIN);
        if (text.length() <= room) {
            return ToolResult.of(UntrustedText.fenced(language, text));
        }
        int lineEnd = text.lastIndexOf('\n', room);
        int end = lineEnd > room / 2 ? lineEnd : room;
        return ToolResult.of(
                UntrustedText.fenced(language, text.substring(0, end)),
                (text.length() - end) + " more characters are left out. " + advice);
    }
}
