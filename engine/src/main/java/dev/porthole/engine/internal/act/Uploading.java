package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.script.ElementApi.FileInput;
import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Kept;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Upload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Gives files to a file input: the target's own, or the one whose chooser a click on the target opens. */
record Uploading(Action action, CommandContext context, List<Path> files) {

    static void upload(Upload command, Action action) {
        List<Path> files = command.files().stream().map(Uploading::readable).toList();
        new Uploading(action, action.context(), files).run(Target.of(action, command.target(), "upload"));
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
        var found = prepare(target, false);
        Optional<FileInput> prepared = ClickPointResolver.requireReached(action, found);
        if (prepared.isEmpty()) {
            PageElement chosen = context.driver()
                    .awaitFileChooser(
                            () -> Clicking.click(action, target, MouseGesture.PLAIN, false),
                            context.deadline().withGrace())
                    .orElseThrow(Uploading::noInput);
            found = prepare(Target.of(action, chosen), true);
            prepared = ClickPointResolver.requireReached(action, found);
        }
        FileInput plan = prepared.orElseThrow(Uploading::noInput);
        action.guards().armedIn(found.frame());
        action.actOn(found.frame(), plan.acted());
        if (plan.unwatched()) {
            context.installHooks(found.frame(), "page/files.js");
        }
        PageElement input = new PageElement(found.frame(), plan.input());
        // A person can override the chooser's filter too, so a test may try to.
        if (plan.trial() != null && !action.isUnverified()) {
            PageElement trial = new PageElement(found.frame(), plan.trial());
            context.driver().setFiles(trial, files, context.deadline().withGrace());
            context.call(input, ELEMENT.requireAccepted());
        }
        action.touch(true);
        if (files.isEmpty()) {
            // Chromium ignores an empty choice.
            context.call(input, ELEMENT.clearFiles());
        } else {
            context.driver().setFiles(input, files, context.deadline().withGrace());
        }
        Kept kept = StateWait.afterTimers(action, Budget.REACTION, PageApi::uploadOutcome);
        if (!kept.pending()) {
            action.guards().endedIn(found.frame());
        }
        action.follow(kept.departure());
    }

    private static PortholeException noInput() {
        return new PortholeException(Problem.of(ErrorCode.WRONG_KIND)
                .with(Problem.REASON, "It is no file input, and a click on it opened no file chooser."));
    }

    private Found<Outcome<Optional<FileInput>>> prepare(Target target, boolean chooser) {
        List<String> names =
                files.stream().map(file -> String.valueOf(file.getFileName())).toList();
        return target.apply(ELEMENT.prepareUpload(action.guards().newOrder(), names, chooser));
    }
}
