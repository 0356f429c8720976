package dev.porthole.engine.internal.record;

import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Json;
import dev.porthole.shared.Linker;
import dev.porthole.shared.Resources;
import tools.jackson.databind.JsonNode;

/** The recorder's page script, which is linked at the first recording and sent only to documents that lack it. */
final class RecorderScript {
    private static final String GLOBAL = "globalThis.__portholeRecorder";
    private static final String STYLES = Resources.text(EngineScript.class, "page/record/overlay.css");
    private static final String STARTED =
            Linker.link(EngineScript.class, "page/record/recorder.js") + ".start(" + Json.write(STYLES) + ")";

    private RecorderScript() {}

    /** Gives a document the recorder's state, and returns the handle and the target of each frame in it. */
    static JsonNode update(CommandContext context, FrameId frame, Object state) {
        String argument = "(" + Json.write(Json.write(state)) + ")";
        String frames = run(context, frame, GLOBAL + "?." + argument + " ?? ''");
        if (frames.isEmpty()) {
            // Installs the engine, should the document lack that too.
            context.call(frame, "none", null);
            frames = run(context, frame, "(" + GLOBAL + " ??= " + STARTED + ")" + argument);
        }
        return Json.read(frames);
    }

    private static String run(CommandContext context, FrameId frame, String expression) {
        return context.driver()
                .runScript(
                        frame,
                        true,
                        "() => " + expression,
                        null,
                        context.deadline().withGrace());
    }
}
