package dev.porthole.mcp.internal.sets;

import dev.porthole.PortholeException;
import dev.porthole.bdd.shared.Export;
import dev.porthole.bdd.shared.ExportOptions;
import dev.porthole.bdd.shared.ScenarioSteps;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.ScenarioRuns;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What was done, as a feature. */
public final class ExportTools {
    private static final int LAST_STEP = 100_000;
    private static final Param<String> NAME = Param.text("name").optional();
    private static final Param<Path> FILE = CommonParams.PATH.optional().about("A .feature file to write.");
    private static final Param<Boolean> APPEND = Param.flag("append").about("Add to that file.");
    private static final Param<Integer> FROM =
            Param.whole("from", 1, LAST_STEP).optional().about("Trim: steps count from 1 in the untrimmed export.");
    private static final Param<Integer> TO = Param.whole("to", 1, LAST_STEP).optional();
    private static final Param<List<Integer>> OMIT =
            Param.whole("omit", 1, LAST_STEP).list().optional();
    private static final Param<Boolean> ALL = Param.flag("allSessions");
    private static final Param<Boolean> REPLAY = Param.flag("replay").about("First run it in a clean session.");
    private static final Param<Boolean> RESET =
            Param.flag("reset").about("Then begin afresh. Send it alone to export nothing.");

    private ExportTools() {}

    public static List<Tool> all() {
        return List.of(Tool.acts(
                "browser_export_feature",
                "The last session's steps, as a named scenario that `porthole run` replays with no model.",
                ExportTools::call,
                NAME,
                FILE,
                APPEND,
                FROM,
                TO,
                OMIT,
                ALL,
                REPLAY,
                RESET));
    }

    private static ToolResult call(Agent agent, Arguments given) {
        boolean onlyResets = given.isOn(RESET)
                && Stream.of(NAME, FILE, FROM, TO, OMIT)
                        .allMatch(param -> given.find(param).isEmpty())
                && Stream.of(APPEND, ALL, REPLAY).noneMatch(given::isOn);
        ToolResult result = onlyResets ? ToolResult.of() : export(agent, given);
        if (!given.isOn(RESET) || result.error()) {
            return result;
        }
        agent.exporter().beginAfresh();
        return ToolResult.of(result.text(), "The next export begins here.");
    }

    private static ToolResult export(Agent agent, Arguments given) {
        String name = given.get(NAME);
        if (name.isBlank()) {
            throw Arguments.refusal("Send a name for the scenario, such as: Signing in");
        }
        Optional<Path> path = given.find(FILE);
        Path file = path.map(chosen -> checked(agent, chosen, given.isOn(APPEND)))
                .orElseGet(() -> agent.workspace().resolve(Path.of("export.feature")));
        if (given.isOn(APPEND) && path.isEmpty()) {
            throw Arguments.refusal("Send the path of the feature to add to.");
        }
        boolean adds = given.isOn(APPEND) && Files.exists(file);
        Export export = agent.exporter().export(name, options(given, file));
        String shown = UntrustedText.fenced("gherkin", export.feature().stripTrailing());
        String replayed = "";
        if (given.isOn(REPLAY)) {
            Optional<PortholeException> failure = replay(agent, export, file, adds);
            if (failure.isPresent()) {
                return ToolResult.failure(
                        "The replay in a clean session failed" + (path.isPresent() ? ", so nothing was written:" : ":"),
                        String.valueOf(failure.get().getMessage()),
                        "It met the site's data as you left it. If that is the cause, export without \"replay\".",
                        remarks(export),
                        shown);
            }
            replayed = "It passed in a clean session.";
        }
        String written = adds
                ? add(agent, export, file)
                : path.map(chosen -> agent.savedFiles().write(chosen, Bytes.utf8(export.feature())::saveTo))
                        .orElse("");
        return ToolResult.of(written, replayed, remarks(export), shown);
    }

    private static ExportOptions options(Arguments given, Path file) {
        return new ExportOptions(
                Optional.ofNullable(file.getParent()),
                given.isOn(ALL),
                given.find(FROM),
                given.find(TO),
                Set.copyOf(given.find(OMIT).orElse(List.of())));
    }

    /** Before a replay, which would change the site's data in vain. Adding is allowed in a file that others wrote. */
    private static Path checked(Agent agent, Path path, boolean append) {
        if (!path.toString().endsWith(".feature")) {
            throw Arguments.refusal("Send a path that ends in .feature.");
        }
        Path file = agent.workspace().writable(path);
        if (!append && agent.savedFiles().isAnothers(file)) {
            throw Arguments.refusal(
                    path + " exists already, and is left as it is. Send \"append\" to add to it, or another path.");
        }
        return file;
    }

    private static Optional<PortholeException> replay(Agent agent, Export export, Path file, boolean adds) {
        String text = adds ? agent.project().textWith(file, export.scenarios()) : export.feature();
        List<ScenarioSteps> scenarios = agent.project().scenariosIn(file, text);
        return new ScenarioRuns(agent, export.baseUrl(), agent.exporter().secrets())
                .replay(scenarios.subList(scenarios.size() - export.scenarios().size(), scenarios.size()));
    }

    private static String add(Agent agent, Export export, Path file) {
        boolean hasBackground = agent.project().append(file, export.scenarios());
        return "Added to " + file + "." + (hasBackground ? " Its background will run before these steps." : "");
    }

    private static String remarks(Export export) {
        return ToolResult.of(list("Left out:", export.leftOut()), list("Warnings:", export.warnings()))
                .text();
    }

    private static String list(String title, List<String> lines) {
        return lines.isEmpty() ? "" : title + "\n" + UntrustedText.listed(lines, "");
    }
}
