package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.input.TabInput;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.EngineCall;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.ScriptSyntaxException;
import dev.porthole.engine.Shot;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.SessionClock;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.dialog.Dialog;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One tab, as the engine drives it. */
public final class TabDriver implements PageDriver {
    private static final String CHOOSER_OPENED = "Page.fileChooserOpened";

    private final AttachedTab tab;
    private final TabInput input;
    private final SessionClock clock;

    TabDriver(AttachedTab tab, Settings settings) {
        clock = new TabClock(tab, settings);
        this.tab = tab;
        input = new TabInput(tab);
    }

    @Override
    public TabMonitor monitor() {
        return tab.monitor();
    }

    @Override
    public FrameId mainFrame() {
        return new FrameId(tab.frames().main());
    }

    @Override
    public boolean hasSessionClipboard() {
        return tab.session().isIsolated();
    }

    @Override
    public Optional<SessionClock> clock() {
        return Optional.of(clock);
    }

    @Override
    public String call(FrameId frame, EngineCall call, Deadline deadline) {
        ExecutionContext world = world(frame, true, deadline);
        return translating(() -> {
            tab.events().declaredRoots().reveal(world, deadline);
            return evaluate(world, call.expression(), deadline);
        });
    }

    @Override
    public Optional<FrameId> childFrame(PageElement iframe, Deadline deadline) {
        ExecutionContext context = world(iframe.frame(), true, deadline);
        JsonNode frame = describe(context, iframe, deadline).path("frameId");
        return frame.isString() ? Optional.of(new FrameId(frame.asString())) : Optional.empty();
    }

    @Override
    public void input(List<InputEvent> batch, Deadline deadline) {
        translating(() -> {
            input.send(batch, deadline);
            return batch;
        });
    }

    @Override
    public void setFiles(PageElement element, List<Path> files, Deadline deadline) {
        ExecutionContext context = world(element.frame(), true, deadline);
        ObjectNode params = object().put("objectId", objectOf(context, element, deadline));
        ArrayNode paths = params.putArray("files");
        files.forEach(file -> paths.add(file.toAbsolutePath().toString()));
        try {
            ask(context, "DOM.setFileInputFiles", params, deadline);
        } finally {
            release(context, params.path("objectId").asString());
        }
    }

    @Override
    public Optional<PageElement> awaitFileChooser(Runnable trigger, Deadline deadline) {
        // The chooser of showOpenFilePicker has no input. The page's hooks follow it with one that has.
        var opened = tab.waiters().next(CHOOSER_OPENED, params -> params.has("backendNodeId"));
        try {
            tab.await(interceptChoosers(true), deadline);
            trigger.run();
            return monitor().awaitIfEver(opened, deadline).map(params -> chosenInput(params, deadline.withGrace()));
        } finally {
            DevToolsFutures.ignore(interceptChoosers(false));
        }
    }

    @Override
    public String runScript(
            FrameId frame, boolean isolated, String function, @Nullable PageElement element, Deadline deadline) {
        ExecutionContext context = world(frame, isolated, deadline);
        ObjectNode params = byValue().put("functionDeclaration", function).put("uniqueContextId", context.uniqueId());
        String argument = element == null ? null : objectIn(context, element, deadline);
        if (argument != null) {
            params.putArray("arguments").addObject().put("objectId", argument);
        }
        try {
            JsonNode reply = ask(context, "Runtime.callFunctionOn", params, deadline);
            if (reply.has("exceptionDetails")) {
                throw new ScriptSyntaxException(ConsoleEvents.messageOf(reply.path("exceptionDetails")));
            }
            return reply.path("result").path("value").asString("");
        } finally {
            if (argument != null) {
                release(context, argument);
            }
        }
    }

    @Override
    public Bytes screenshot(Shot shot, Deadline deadline) {
        ObjectNode params = object().put("format", shot.format())
                .put("captureBeyondViewport", shot.beyondViewport())
                .put("optimizeForSpeed", true);
        if (shot.format().equals("jpeg")) {
            params.put("quality", shot.quality());
        }
        params.putObject("clip")
                .put("x", shot.x())
                .put("y", shot.y())
                .put("width", shot.width())
                .put("height", shot.height())
                .put("scale", 1);
        JsonNode reply = translating(() -> tab.screencast().capture(params, deadline));
        return Bytes.fromBase64(reply.path("data").asString());
    }

    @Override
    public void answerDialog(boolean accept, @Nullable String text, Deadline deadline) {
        ObjectNode params = object().put("accept", accept);
        String answer = text != null
                ? text
                : monitor().dialog().map(Dialog::defaultText).orElse("");
        params.put("promptText", answer);
        // The browser reports that the dialog closed before it replies, so the monitor knows by then.
        translating(() -> DevToolsFutures.await(tab.send("Page.handleJavaScriptDialog", params), deadline));
    }

    /** Evaluates an expression that gives a string, in the engine world of the main frame. */
    public String evaluate(String expression, Deadline deadline) {
        return evaluate(world(mainFrame(), true, deadline), expression, deadline);
    }

    private String evaluate(ExecutionContext context, String expression, Deadline deadline) {
        ObjectNode params = byValue().put("expression", expression).put("uniqueContextId", context.uniqueId());
        JsonNode reply = ask(context, "Runtime.evaluate", params, deadline);
        if (reply.has("exceptionDetails")) {
            throw new PortholeException(
                    ErrorCode.BROWSER_ERROR, ConsoleEvents.messageOf(reply.path("exceptionDetails")));
        }
        return reply.path("result").path("value").asString("");
    }

    private ExecutionContext world(FrameId frame, boolean isolated, Deadline deadline) {
        FrameTree frames = tab.frames();
        return frames.world(frame.value(), isolated).orElseGet(() -> {
            // The browser makes worlds lazily in a document that has run no script. It reports them before it replies.
            Debuggee target = frames.targetOf(frame.value()).orElseThrow(TabDriver::navigated);
            ObjectNode params = object().put("frameId", frame.value()).put("worldName", EngineScript.WORLD);
            translating(() -> tab.await(tab.send(target, "Page.createIsolatedWorld", params), deadline));
            return frames.world(frame.value(), isolated).orElseThrow(TabDriver::navigated);
        });
    }

    private String objectOf(ExecutionContext engineWorld, PageElement element, Deadline deadline) {
        ObjectNode params =
                object().put("expression", element.expression()).put("uniqueContextId", engineWorld.uniqueId());
        JsonNode id = ask(engineWorld, "Runtime.evaluate", params, deadline)
                .path("result")
                .path("objectId");
        if (!id.isString()) {
            throw navigated();
        }
        return id.asString();
    }

    private String objectIn(ExecutionContext context, PageElement element, Deadline deadline) {
        if (context.isolated()) {
            return objectOf(context, element, deadline);
        }
        JsonNode node = describe(world(element.frame(), true, deadline), element, deadline);
        return resolve(context, node.path("backendNodeId").asInt(), deadline);
    }

    private JsonNode describe(ExecutionContext engineWorld, PageElement element, Deadline deadline) {
        String object = objectOf(engineWorld, element, deadline);
        try {
            return ask(engineWorld, "DOM.describeNode", object().put("objectId", object), deadline)
                    .path("node");
        } finally {
            release(engineWorld, object);
        }
    }

    private String resolve(ExecutionContext context, int backendNode, Deadline deadline) {
        ObjectNode params = object().put("backendNodeId", backendNode).put("executionContextId", context.id());
        return ask(context, "DOM.resolveNode", params, deadline)
                .path("object")
                .path("objectId")
                .asString("");
    }

    private void release(ExecutionContext context, String object) {
        DevToolsFutures.ignore(tab.send(context.target(), "Runtime.releaseObject", object().put("objectId", object)));
    }

    private CompletableFuture<Void> interceptChoosers(boolean on) {
        var call = new MethodCall("Page.setInterceptFileChooserDialog", object().put("enabled", on));
        return tab.sendToAll(kind -> kind.hasDocuments() ? List.of(call) : List.of());
    }

    private PageElement chosenInput(JsonNode chooser, Deadline deadline) {
        var frame = new FrameId(chooser.path("frameId").asString());
        ExecutionContext context = world(frame, true, deadline);
        String object = resolve(context, chooser.path("backendNodeId").asInt(), deadline);
        ObjectNode params = byValue()
                .put("functionDeclaration", EngineScript.HANDLE_FUNCTION)
                .put("objectId", object);
        params.putArray("arguments").addObject().put("objectId", object);
        try {
            JsonNode reply = ask(context, "Runtime.callFunctionOn", params, deadline);
            return new PageElement(frame, reply.path("result").path("value").asString(""));
        } finally {
            release(context, object);
        }
    }

    private JsonNode ask(ExecutionContext context, String method, ObjectNode params, Deadline deadline) {
        return translating(() -> tab.await(context.bind(tab.send(context.target(), method, params)), deadline));
    }

    /** The engine knows nothing of the connection, so it gets the connection's failures as interruptions or as the port's. */
    private static <T> T translating(Supplier<T> work) {
        try {
            return work.get();
        } catch (DevToolsException e) {

            throw DevToolsErrors.documentIsGone(e) ? navigated() : DevToolsFutures.failure(e);
        }
    }

    private static ObjectNode byValue() {
        return object().put("returnByValue", true).put("awaitPromise", true);
    }

    private static Interruption navigated() {
        return new Interruption(Interruption.Reason.NAVIGATED);
    }
}
