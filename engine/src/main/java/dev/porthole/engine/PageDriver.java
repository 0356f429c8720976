package dev.porthole.engine;

import dev.porthole.engine.shared.SessionClock;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.shared.NotApi;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One tab, as the engine needs it. It is called from any thread.
 *
 * <p>No method outlives its deadline. Each throws {@link Interruption} as soon as a dialog opens, the tab closes or
 * crashes, or the connection is lost; {@link TabMonitor#await} does all that. One that works in a frame throws it with
 * {@code NAVIGATED} when that frame's document goes, or the element does.
 */
public interface PageDriver {
    /** Returns the monitor that this driver feeds. */
    TabMonitor monitor();

    FrameId mainFrame();

    /**
     * Returns whether the tab pastes only what its own session has copied. A driver that says so also runs
     * {@link EngineScript#clipboardSource()} in every document. In the user's own browser, leave it false.
     */
    default boolean hasSessionClipboard() {
        return false;
    }

    /** Returns the session's clock, if the driver can start a document with a lead. Without one, no time is skipped. */
    @NotApi
    default Optional<SessionClock> clock() {
        return Optional.empty();
    }

    /**
     * Evaluates {@link EngineCall#expression()} in the frame's engine world, awaits it, and returns the string. No call
     * lasts longer than a few animation frames, because the engine sleeps on the monitor.
     */
    String call(FrameId frame, EngineCall call, Deadline deadline);

    /** Returns the frame that an {@code iframe} element shows, or empty if it has none yet. */
    Optional<FrameId> childFrame(PageElement iframe, Deadline deadline);

    /**
     * Sends the events in order, without waiting between them where it can, and returns when the browser has handled
     * the last. A navigation does not interrupt this.
     */
    void input(List<InputEvent> batch, Deadline deadline);

    /** Gives a file input one or more files, with the events that a person's choice causes. */
    void setFiles(PageElement input, List<Path> files, Deadline deadline);

    /**
     * Runs the trigger, which calls this driver, while file choosers are kept from showing; then waits for the page to
     * ask for one. What the trigger throws passes through.
     *
     * @return the chooser's input, which may be in no document, by {@link EngineScript#HANDLE_FUNCTION}; or empty at
     *     the deadline
     */
    Optional<PageElement> awaitFileChooser(Runnable trigger, Deadline deadline);

    /**
     * Calls a function, whatever the page's content security policy, and awaits its result.
     *
     * @param isolated whether to run it in the engine world, and not in the page's own
     * @param function the source of a function of one argument, which returns a string or a promise of one, and catches
     *     its own errors
     * @param element its argument, in the same frame; with null the argument is undefined or null
     * @throws ScriptSyntaxException if the source does not compile
     */
    String runScript(
            FrameId frame, boolean isolated, String function, @Nullable PageElement element, Deadline deadline);

    /** Returns an encoded picture of a part of the page, at the device's scale. */
    Bytes screenshot(Shot shot, Deadline deadline);

    /**
     * Answers the open dialog, and tells {@link TabMonitor#dialogClosed()} before it returns.
     *
     * @param text the answer to a prompt, or null for its default
     */
    void answerDialog(boolean accept, @Nullable String text, Deadline deadline);
}
