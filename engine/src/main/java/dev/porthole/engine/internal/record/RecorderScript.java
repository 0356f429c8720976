package dev.porthole.engine.internal.record;

import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Query;
import dev.porthole.shared.Linker;
import dev.porthole.shared.Resources;
import java.util.List;

/** The recorder's page script, which is linked at the first recording and sent only to documents that lack it. */
final class RecorderScript {
    private static final String GLOBAL = "globalThis.__portholeRecorder";
    private static final String STYLES = Resources.text(EngineScript.class, "page/record/overlay.css");
    private static final String STARTED =
            Linker.link(EngineScript.class, "page/record/recorder.js") + ".start(" + Json.write(STYLES) + ")";

    /** @param path how the tab reaches the document */
    record State(List<Query.Step> path, boolean pointing, boolean low) {}

    record InnerFrame(String handle, List<Query.Step> path) {}

    private RecorderScript() {}

    /** Gives a document the recorder's state, and returns the handle and the target of each frame in it. */
    static List<InnerFrame> update(CommandContext context, FrameId frame, State state) {
        String argument = "(" + Json.write(Json.write(state)) + ")";
        String frames = context.runScript(frame, true, "() => " + GLOBAL + "?." + argument + " ?? ''");
        if (frames.isEmpty()) {
            // Installs the engine, should the document lack that too.
            context.page(frame).none();
            frames = context.runScript(frame, true, "() => (" + GLOBAL + " ??= " + STARTED + ")" + argument);
        }
        return List.of(Json.MAPPER.readValue(frames, InnerFrame[].class));
    }
}
