package dev.porthole.devtools.shared.launch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** The end of a browser's log and its exit status, which are all that tells why it has ended. */
final class BrowserExitLog {
    private static final String ENDED = "The browser has ended: ";
    private static final int KEPT_LINES = 6;

    /** A machine without D-Bus gets the first at every start. The crash reporter writes the second after any crash. */
    private static final Pattern NOISE = Pattern.compile("dbus|crashpad");

    /** These follow a fatal error, and would push it out of the lines that are kept. */
    private static final Pattern STACK_DUMP =
            Pattern.compile("#\\d+ 0x.*|\\s+\\w{2,3}: \\p{XDigit}{16}.*|\\[end of stack trace]");

    private static final String DEBUGGING_REFUSED = "remote debugging is disallowed";

    /** The connection closes a moment before the process is gone, and much earlier if the browser quits in order. */
    private static final long STATUS_TIMEOUT_MS = 500;

    /** A process that a signal ended has this status, plus the signal's number. */
    private static final int SIGNALLED = 128;

    private static final int LAST_SIGNAL = 64;
    private static final int SIGKILL = 9;

    private final Deque<String> lines = new ArrayDeque<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final CompletableFuture<String> refusal = new CompletableFuture<>();
    private volatile boolean dismissed;

    synchronized void hear(String line) {
        if (line.isBlank()
                || STACK_DUMP.matcher(line).matches()
                || (NOISE.matcher(line).find() && !line.contains("FATAL"))) {
            return;
        }
        lines.addLast("  " + line);
        if (lines.size() > KEPT_LINES) {
            lines.removeFirst();
        }
        if (line.contains(DEBUGGING_REFUSED)) {
            refusal.complete(line);
        }
    }

    /** Completes if the browser says that a policy forbids debugging. It then runs on, and never answers. */
    CompletableFuture<?> debuggingRefused() {
        return refusal;
    }

    /** Porthole is about to kill the browser, if that still runs. */
    void dismiss() {
        if (!status.isDone()) {
            dismissed = true;
        }
    }

    void exited(int exitStatus) {
        status.complete(exitStatus);
    }

    /** A sentence to append, or nothing if the browser said nothing. */
    synchronized String quoted() {
        return lines.isEmpty() ? "" : " It said:\n" + String.join("\n", lines);
    }

    /** Says how a browser ended whose connection has closed. */
    String explainEnd() {
        return status.thenApply(this::explain)
                .completeOnTimeout(ENDED + "it crashed, or was closed or killed.", STATUS_TIMEOUT_MS, MILLISECONDS)
                .join();
    }

    private String explain(int exitStatus) {
        int signal = exitStatus - SIGNALLED;
        if (dismissed) {
            return ENDED + "Porthole closed it.";
        }
        if (exitStatus == 0) {
            return ENDED + "it was closed.";
        }
        if (signal == SIGKILL) {
            return ENDED + "it was killed, by another program or because the machine ran out of memory.";
        }
        String how = signal > 0 && signal <= LAST_SIGNAL
                ? "crashed with signal " + signal
                : "quit with status " + exitStatus;
        return ENDED + "it " + how + "." + quoted();
    }
}
