package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Upload;
import dev.porthole.shared.Linker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Gives files to a file input: the target's own, or the one whose chooser a click on the target opens. */
final class Uploading {
    private static final int ANSWER_MS = 500;

    private final Action action;
    private final CommandContext context;
    private final List<Path> files;

    private Uploading(Action action, List<Path> files) {
        this.action = action;
        this.files = files;
        context = action.visit();
    }

    static void upload(Upload command, Action action) {
        List<Path> files = command.files().stream().map(Uploading::readable).toList();
        new Uploading(action, files).run(Target.of(action, command.target(), "upload"));
    }

    private static Path readable(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!Files.isRegularFile(absolute) || !Files.isReadable(absolute)) {
            String cause = Files.isDirectory(absolute)
                    ? "is a directory"
                    : Files.exists(absolute) ? "cannot be read" : "does not exist";
            throw new PortholeException(ErrorCode.FILE_ERROR, "The file to attach, " + absolute + ", " + cause + ".");
        }
        return absolute;
    }

    private void run(Target target) {
        Found found = prepare(target, false);
        if (!found.value().has("input")) {
            PageElement input = context.driver()
                    .awaitFileChooser(
                            () -> Clicking.click(action, target, MouseGesture.PLAIN, false),
                            context.deadline().withGrace())
                    .orElseThrow(() -> new PortholeException(Problem.of(ErrorCode.WRONG_KIND)
                            .with(Problem.REASON, "It is no file input, and a click on it opened no file chooser.")));
            found = prepare(Target.of(action, input.frame(), input.handle()), true);
        }
        action.guards().armedIn(found.frame());
        action.actOn(found);
        if (found.value().path("unwatched").asBoolean(false)) {
            context.driver()
                    .runScript(
                            found.frame(),
                            false,
                            FileWatch.INSTALL,
                            null,
                            context.deadline().withGrace());
        }
        PageElement input =
                new PageElement(found.frame(), found.value().path("input").asString());
        String trial = found.value().path("trial").stringValue(null);
        if (trial != null) {
            context.driver()
                    .setFiles(
                            new PageElement(found.frame(), trial),
                            files,
                            context.deadline().withGrace());
            context.call(input, "requireAccepted", null);
        }
        action.touch(true);
        if (files.isEmpty()) {
            // Chromium ignores an empty choice.
            context.call(input, "clearFiles", null);
        } else {
            context.driver().setFiles(input, files, context.deadline().withGrace());
        }
        Supplier<JsonNode> outcome = () -> NotReadyException.unless(context.call(input.frame(), "uploadOutcome", null));
        if (action.until(outcome).path("pending").asBoolean(false)) {
            action.awaitTimers(input.frame(), ANSWER_MS);
            action.until(outcome);
        }
        action.follow(context.call(input.frame(), "mayLeave", null));
    }

    private Found prepare(Target target, boolean chooser) {
        List<String> names =
                files.stream().map(file -> String.valueOf(file.getFileName())).toList();
        Found found = target.apply("prepareUpload", action.guards().newOrder("names", names, "chooser", chooser));
        return ClickPointResolver.requireReached(action, found);
    }

    private static final class FileWatch {
        static final String INSTALL = "() => " + Linker.link(EngineScript.class, "page/files.js") + ".start()";
    }
}
