package dev.porthole.cli;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Writes a starter project: settings, a feature, and a page for it to test.")
final class InitCommand extends Subcommand {
    private static final List<String> FILES = List.of(
            "porthole.properties", "features/newsletter.feature", "sample-site/index.html", "sample-site/thanks.html");

    @Parameters(arity = "0..1", paramLabel = "DIR", description = "Where to write it. Default: here.")
    private Path directory = Path.of("");

    @Option(
            names = "--skill",
            description = "Writes only a skill, which teaches a coding agent to use porthole browser.")
    private boolean skill;

    @Option(
            names = "--skills-dir",
            paramLabel = "DIR",
            description = "Where your agent looks for skills. Default: .claude/skills.")
    private Path skills = Path.of(".claude", "skills");

    @Override
    public Integer call() {
        Path target = skill ? directory.resolve(skills) : directory;
        List<String> names = skill ? List.of("porthole/SKILL.md") : FILES;
        List<String> existing = names.stream()
                .map(target::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .map(Path::toString)
                .toList();
        if (!existing.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "Nothing was written, because that would replace " + String.join(", ", existing)
                            + (skill ? ". Delete it first." : ". Name another directory: porthole init DIR"));
        }
        for (String name : names) {
            write(name, target.resolve(name).toAbsolutePath());
            out().println("Wrote " + target.resolve(name));
        }
        if (skill) {
            return Exit.OK;
        }
        out().println();
        String argument = directory.toString().contains(" ") ? "\"" + directory + "\"" : directory.toString();
        out().println(("Run it with: porthole run " + argument).strip());
        out().println("Then set base-url in porthole.properties to test your own site.");
        out().println("For a coding agent, add a skill with: porthole init --skill");
        return Exit.OK;
    }

    private static void write(String name, Path file) {
        try (InputStream starter = requireNonNull(InitCommand.class.getResourceAsStream("starter/" + name))) {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.copy(starter, file);
        } catch (IOException failure) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "Could not write " + file + " (" + failure + "). Name a directory that you may write in.");
        }
    }
}
