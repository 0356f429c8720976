package dev.porthole.bdd.internal.run;

import java.io.PrintStream;
import java.util.Objects;

/** What a run prints: a line for each scenario, and on a terminal colour and one line of progress that is redrawn. */
public final class Console {
    private static final String CSI = "\u001b[";
    private static final String CLEAR_LINE = "\r" + CSI + "2K";
    private static final int NARROWEST_TERMINAL = 79;
    private static final int RED = 31;
    private static final int GREEN = 32;
    private static final int YELLOW = 33;

    private final PrintStream out;
    private final boolean live;
    private final boolean coloured;
    private boolean showsProgress;
    private boolean afterGap = true;

    public Console(PrintStream out, boolean live) {
        this.out = out;
        this.live = live;
        this.coloured = live && Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
    }

    public synchronized void say(String text) {
        print(plain(text));
    }

    /** A step that has run while its scenario stood at a prompt. */
    public synchronized void step(boolean passed, String text) {
        print(paint(passed ? GREEN : RED, passed ? "ok    " : "failed") + "  "
                + plain(text).replace("\n", "\n        "));
    }

    boolean isLive() {
        return live;
    }

    synchronized void scenario(RunProgress.Label label, String title, String details) {
        int colour = label.isFailure() ? RED : label == RunProgress.Label.PASSED ? GREEN : YELLOW;
        String note =
                label == RunProgress.Label.LOST ? "  Its Grid node went away, so it will run again on another." : "";
        print(paint(colour, String.format("%-9s", label)) + "  " + plain(title) + note);
        if (!details.isEmpty()) {
            print("\n" + plain(details) + "\n");
        }
    }

    synchronized void summary(String text, boolean passed) {
        print((afterGap ? "" : "\n") + paint(passed ? GREEN : RED, plain(text)));
    }

    synchronized void progress(String text) {
        String line = plain(text).replace('\n', ' ');
        int length = Math.min(NARROWEST_TERMINAL, line.codePointCount(0, line.length()));
        out.print(CLEAR_LINE + line.substring(0, line.offsetByCodePoints(0, length)));
        out.flush();
        showsProgress = true;
    }

    synchronized void clearProgress() {
        if (showsProgress) {
            out.print(CLEAR_LINE);
            out.flush();
            showsProgress = false;
        }
    }

    private void print(String text) {
        clearProgress();
        out.println(text);
        out.flush();
        afterGap = text.endsWith("\n");
    }

    private String paint(int colour, String text) {
        return coloured ? CSI + colour + "m" + text + CSI + "0m" : text;
    }

    /** A page's text must not be able to steer the terminal. */
    private static String plain(String text) {
        return text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
    }
}
