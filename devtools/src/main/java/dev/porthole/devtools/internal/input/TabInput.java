package dev.porthole.devtools.internal.input;

import static dev.porthole.engine.shared.Json.object;
import static java.util.Objects.requireNonNull;

import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.InputEvent;
import dev.porthole.port.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sends real input to a tab, in as few messages as keep it in order. */
public final class TabInput {
    private static final MethodCall RELEASE_DRAGS =
            new MethodCall("Input.setInterceptDrags", object().put("enabled", false));

    private final AttachedTab tab;
    private volatile @Nullable CompletableFuture<JsonNode> drag;
    private volatile boolean dragEntered;

    public TabInput(AttachedTab tab) {
        this.tab = tab;
    }

    public void send(List<InputEvent> batch, Deadline deadline) {
        List<MethodCall> run = new ArrayList<>();
        if (tab.session().overrides().hasTouchScreen() && isPlainClick(batch)) {
            run.addAll(InputCalls.tap((InputEvent.MouseDown) batch.get(1)));
            flush(run, deadline);
            return;
        }
        InputEvent previous = null;
        for (InputEvent event : batch) {
            if (previous != null && !sameRoute(previous, event)) {
                flush(run, deadline);
            }
            add(event, run, deadline);
            previous = event;
        }
        boolean endsInClick = previous instanceof InputEvent.MouseUp;
        flush(run, endsInClick ? tab.monitor().nextCompletion() : new CompletableFuture<>(), deadline);
    }

    /** A finger has no other button and holds no key, so other clicks stay with the mouse. */
    private static boolean isPlainClick(List<InputEvent> batch) {
        return batch.size() == 3
                && batch.get(1) instanceof InputEvent.MouseDown down
                && batch.get(2) instanceof InputEvent.MouseUp up
                && down.button() == InputEvent.Button.LEFT
                && up.x() == down.x()
                && up.y() == down.y();
    }

    // The browser hit-tests the mouse before it passes it on, so keys sent behind it could overtake it.
    private static boolean sameRoute(InputEvent first, InputEvent second) {
        return !isDrag(first) && !isDrag(second) && InputCalls.isKeyboard(first) == InputCalls.isKeyboard(second);
    }

    private static boolean isDrag(InputEvent event) {
        return event instanceof InputEvent.DragOver || event instanceof InputEvent.Drop;
    }

    private void add(InputEvent event, List<MethodCall> run, Deadline deadline) {
        if (event instanceof InputEvent.Grab grab) {
            drag = tab.waiters().next("Input.dragIntercepted");
            dragEntered = false;
            run.add(new MethodCall("Input.setInterceptDrags", object().put("enabled", true)));
            run.add(InputCalls.of(new InputEvent.MouseDown(grab.x(), grab.y(), InputEvent.Button.LEFT, 1, 0)));
        } else if (event instanceof InputEvent.DragOver over) {
            enter(over.x(), over.y(), run, deadline);
            run.add(dragEvent("dragOver", over.x(), over.y(), deadline));
        } else if (event instanceof InputEvent.Drop drop) {
            enter(drop.x(), drop.y(), run, deadline);
            run.add(dragEvent(drop.cancel() ? "dragCancel" : "drop", drop.x(), drop.y(), deadline));
            endDrag(run);
        } else {
            run.add(InputCalls.of(event));
            if (event instanceof InputEvent.MouseUp && drag != null) {
                endDrag(run);
            }
        }
    }

    private void enter(double x, double y, List<MethodCall> run, Deadline deadline) {
        if (!dragEntered) {
            dragEntered = true;
            run.add(dragEvent("dragEnter", x, y, deadline));
            flush(run, deadline);
        }
    }

    private void endDrag(List<MethodCall> run) {
        drag = null;
        run.add(RELEASE_DRAGS);
    }

    private MethodCall dragEvent(String type, double x, double y, Deadline deadline) {
        JsonNode data = tab.await(requireNonNull(drag, "A drag begins with a grab."), deadline)
                .path("data");
        return new MethodCall(
                "Input.dispatchDragEvent",
                object().put("type", type).put("x", x).put("y", y).set("data", data));
    }

    private void flush(List<MethodCall> run, Deadline deadline) {
        flush(run, new CompletableFuture<>(), deadline);
    }

    /** @param handled the page's own word that it has had all of the input, which makes the answers needless */
    private void flush(List<MethodCall> run, CompletableFuture<?> handled, Deadline deadline) {
        var replies = tab.send(tab.root(), run);
        run.clear();
        try {
            var answered = CompletableFuture.allOf(replies.toArray(CompletableFuture<?>[]::new));
            tab.await(CompletableFuture.anyOf(answered, handled), deadline);
        } catch (DevToolsException e) {
            // Input that makes the page navigate can lose its acknowledgement with the page.
            if (!DevToolsErrors.documentIsGone(e)) {
                throw e;
            }
        } finally {
            if (!handled.isDone()) {
                replies.forEach(reply -> reply.cancel(false));
            }
        }
    }
}
