package dev.porthole.engine.internal.record;

import dev.porthole.PortholeException;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.Interruption.Reason;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.recording.RecordedAction;
import dev.porthole.shared.recording.StopPressed;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Watches one tab: keeps the recorder's script in each of its documents, and logs what they report. */
public final class TabRecorder {
    private static final Logger LOG = LoggerFactory.getLogger(TabRecorder.class);

    /** For what the browser does not announce: a frame that comes into sight, a modal dialog, a removed overlay. */
    private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(200);

    private static final Duration FOR_A_DOCUMENT = Duration.ofSeconds(2);
    private static final int DEEPEST_FRAME = 12;

    private final TabId id;
    private final PageDriver driver;
    private final TabState tab;
    private final EventLog log;
    private final BrowserUiRecorder controls;
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile boolean pointing;
    private volatile boolean low;

    public TabRecorder(TabId id, PageDriver driver, TabState tab, EventLog log) {
        this.id = id;
        this.driver = driver;
        this.tab = tab;
        this.log = log;
        controls = new BrowserUiRecorder(
                id, command -> log.add(new RecordedAction(id, UUID.randomUUID().toString(), command, "", "")));
    }

    /** Makes the first round of the tab's documents, and goes on in the background until the tab is gone. */
    public void begin(Deadline deadline, Runnable atEnd) {
        if (tab.obstacle() == null) {
            update(new CommandContext(driver, tab, deadline), driver.mainFrame(), List.of(), 0);
        }
        DaemonThreads.start("porthole-recorder", () -> {
            makeRounds();
            atEnd.run();
        });
    }

    /** Takes a DevTools event, on the thread that reads them. */
    public void hear(String method, JsonNode event) {
        if (method.equals("Runtime.bindingCalled")) {
            if (event.path("name").asString("").equals(EngineScript.BINDING)) {
                reported(
                        Json.MAPPER.readTree(event.path("payload").asString("")).path("recorder"));
            }
        } else if (method.startsWith("Page.")) {
            controls.hear(method, event, driver::mainFrame);
            if (method.equals("Page.frameNavigated") || method.equals("Page.frameStoppedLoading")) {
                tab.change(() -> due.set(true));
            }
        }
    }

    private void reported(JsonNode report) {
        if (!report.path("type").asString("").equals("button")) {
            RecordedActionParser.read(id, report).ifPresent(log::add);
            return;
        }
        tab.change(() -> {
            switch (report.path("button").asString("")) {
                case "check" -> pointing = !pointing;
                case "done" -> pointing = false;
                case "move" -> low = !low;
                case "stop" -> log.add(new StopPressed(id));
                default -> {}
            }
            due.set(true);
        });
    }

    private void makeRounds() {
        while (true) {
            tab.sleepUntil(due::get, Deadline.after(BETWEEN_ROUNDS));
            due.set(false);
            Reason obstacle = tab.obstacle();
            if (obstacle == Reason.CLOSED || obstacle == Reason.DISCONNECTED) {
                return;
            }
            if (obstacle == null) {
                update(context(), driver.mainFrame(), List.of(), 0);
            }
        }
    }

    private CommandContext context() {
        return new CommandContext(driver, tab, Deadline.after(FOR_A_DOCUMENT));
    }

    private void update(CommandContext context, FrameId frame, List<Query.Step> path, int depth) {
        try {
            if (depth == 0) {
                controls.isAt(context.page(frame).address());
            }
            var frames = RecorderScript.update(context, frame, new RecorderScript.State(path, pointing, low));
            if (depth < DEEPEST_FRAME) {
                frames.forEach(inner -> context()
                        .childFrame(frame, inner.handle())
                        .ifPresent(child -> update(context(), child, inner.path(), depth + 1)));
            }
        } catch (Interruption | PortholeException going) {
            LOG.trace("A document is left for the next round", going);
        } catch (RuntimeException failure) {
            // One odd document must not end the recording of the others.
            LOG.debug("The recorder could not enter a document", failure);
        }
    }
}
