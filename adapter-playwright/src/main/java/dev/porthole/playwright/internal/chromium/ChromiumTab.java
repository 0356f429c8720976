package dev.porthole.playwright.internal.chromium;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.EngineCall;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.ScriptSyntaxException;
import dev.porthole.engine.Shot;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.session.FileTransfer;
import dev.porthole.playwright.internal.session.OpenDialog;
import dev.porthole.playwright.internal.session.TabDriver;
import dev.porthole.playwright.internal.session.Waits;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.navigation.Response;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A Chromium tab, with the engine in a world that the page cannot reach. */
final class ChromiumTab implements TabDriver {
    private static final String INTERCEPT_CHOOSER = "Page.setInterceptFileChooserDialog";

    private final AttachedPage page;
    private final DevTools browser;
    private final FileTransfer files;
    private final OpenDialog dialog;

    ChromiumTab(AttachedPage page, DevTools browser, FileTransfer files, OpenDialog dialog) {
        this.page = page;
        this.browser = browser;
        this.files = files;
        this.dialog = dialog;
    }

    @Override
    public TabMonitor monitor() {
        return page.monitor();
    }

    @Override
    public FrameId mainFrame() {
        return page.mainFrame();
    }

    @Override
    public String call(FrameId frame, EngineCall call, Deadline deadline) {
        return text(await(world(frame, true, deadline).evaluate(call.expression()), deadline));
    }

    @Override
    public Optional<FrameId> childFrame(PageElement iframe, Deadline deadline) {
        String id = Json.text(describe(iframe, deadline), "frameId");
        return page.frames().has(id) ? Optional.of(new FrameId(id)) : Optional.empty();
    }

    @Override
    public void input(List<InputEvent> batch, Deadline deadline) {
        page.input().send(batch, deadline);
    }

    @Override
    public void setFiles(PageElement input, List<Path> chosen, Deadline deadline) {
        List<String> paths =
                chosen.stream().map(file -> files.send(file, deadline)).toList();
        JsonNode node = describe(input, deadline).path("backendNodeId");
        DevTools session = world(input.frame(), true, deadline).session();
        await(session.send("DOM.setFileInputFiles", "files", paths, "backendNodeId", node), deadline);
    }

    @Override
    public Optional<PageElement> awaitFileChooser(Runnable trigger, Deadline deadline) {
        CompletableFuture<JsonNode> opened = page.nextFileChooser();
        try {
            await(page.toAll(INTERCEPT_CHOOSER, "enabled", true), deadline);
            trigger.run();
            return Waits.optional(monitor(), opened, deadline).map(chooser -> {
                var frame = new FrameId(Json.text(chooser, "frameId"));
                ExecutionContext executionContext = world(frame, true, deadline);
                String input = await(executionContext.node(chooser.path("backendNodeId")), deadline);
                return new PageElement(frame, callOn(executionContext, EngineScript.HANDLE_FUNCTION, input, deadline));
            });
        } finally {
            Futures.unattended(page.toAll(INTERCEPT_CHOOSER, "enabled", false));
        }
    }

    @Override
    public String runScript(
            FrameId frame, boolean isolated, String function, @Nullable PageElement element, Deadline deadline) {
        ExecutionContext executionContext = world(frame, isolated, deadline);
        if (element == null) {
            return text(await(executionContext.call(function, null), deadline));
        }
        String object = await(executionContext.node(describe(element, deadline).path("backendNodeId")), deadline);
        return callOn(executionContext, function, object, deadline);
    }

    @Override
    public Bytes screenshot(Shot shot, Deadline deadline) {
        Map<String, Object> request = Json.object("format", shot.format(), "optimizeForSpeed", true);
        request.put("captureBeyondViewport", shot.beyondViewport());
        request.put(
                "clip",
                Map.of("x", shot.x(), "y", shot.y(), "width", shot.width(), "height", shot.height(), "scale", 1));
        if (shot.format().equals("jpeg")) {
            request.put("quality", shot.quality());
        }
        JsonNode picture = await(page.main().sendAll("Page.captureScreenshot", request), deadline);
        // Picturing beyond the viewport resets the page's settings, this among them.
        if (shot.beyondViewport() && page.rules().emulation().isOn(Emulate.TOUCH)) {
            await(Emulation.touch(page.main(), true), deadline);
        }
        return Bytes.fromBase64(Json.text(picture, "data"));
    }

    @Override
    public void answerDialog(boolean accept, @Nullable String text, Deadline deadline) {
        dialog.answer(this, accept, text, deadline);
    }

    @Override
    public String url() {
        return page.navigations().url();
    }

    @Override
    public CompletableFuture<String> knownTitle() {
        return browser.send("Target.getTargetInfo", "targetId", mainFrame().value())
                .thenApply(answer -> Json.text(answer.path("targetInfo"), "title"))
                // In place of a missing title, Chromium gives the address.
                .thenApply(title -> url().endsWith(title) || url().endsWith(title + "/") ? "" : title);
    }

    @Override
    public void onUrlChanged(Consumer<String> listener) {
        page.navigations().onUrlChanged(listener);
    }

    @Override
    public void navigate(String url, Deadline deadline) {
        setOut(url, "Page.navigate", "url", url);
    }

    @Override
    public void reload(boolean bypassCache, Deadline deadline) {
        setOut(url(), "Page.reload", "ignoreCache", bypassCache);
    }

    @Override
    public boolean traverse(int step, Deadline deadline) {
        JsonNode history = Futures.await(page.main().send("Page.getNavigationHistory"), deadline);
        int index = history.path("currentIndex").asInt() + step;
        JsonNode entry = history.path("entries").path(index);
        String url = Json.text(entry, "url");
        if (entry.isMissingNode() || (index == 0 && url.equals("about:blank"))) {
            return false;
        }
        setOut(url, "Page.navigateToHistoryEntry", "entryId", entry.path("id"));
        return true;
    }

    @Override
    public Optional<Response> response() {
        return page.navigations().response();
    }

    @Override
    public CompletableFuture<String> responseBody() {
        return page.navigations().responseBody();
    }

    @Override
    public CompletableFuture<?> emulate(Options<Emulate> changed) {
        return page.emulate(changed);
    }

    @Override
    public CompletableFuture<?> resize(Size size) {
        return page.emulation().resize(page.rules(), size);
    }

    private void setOut(String url, String method, Object... parameters) {

        monitor().navigationRequested(mainFrame(), "");
        Futures.onFailure(
                page.main().send(method, parameters),
                failure -> monitor().navigationFailed(mainFrame(), url, String.valueOf(failure.getMessage())));
    }

    private ExecutionContext world(FrameId frame, boolean isolated, Deadline deadline) {
        return await(page.frames().world(frame, isolated), deadline);
    }

    private JsonNode describe(PageElement element, Deadline deadline) {
        ExecutionContext executionContext = world(element.frame(), true, deadline);
        String object = await(executionContext.object(element.expression()), deadline);
        CompletableFuture<JsonNode> described = executionContext.session().send("DOM.describeNode", "objectId", object);
        executionContext.release(object);
        return await(described, deadline).path("node");
    }

    private String callOn(ExecutionContext executionContext, String function, String object, Deadline deadline) {
        CompletableFuture<JsonNode> answer = executionContext.call(function, object);
        executionContext.release(object);
        return text(await(answer, deadline));
    }

    private <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        return Waits.inFrame(monitor(), answer, page::isClosed, deadline);
    }

    private static String text(JsonNode answer) {
        JsonNode thrown = answer.path("exceptionDetails").path("exception");
        if (thrown.isMissingNode()) {
            return Json.text(answer.path("result"), "value");
        }
        String description = Json.text(thrown, "description");
        if (Json.text(thrown, "className").equals("SyntaxError")) {
            throw new ScriptSyntaxException(description);
        }
        throw new PortholeException(ErrorCode.BROWSER_ERROR, description);
    }
}
