package dev.porthole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Help.Ansi;

/** Where a subcommand's own output goes. */
final class Terminal {
    private Terminal() {}

    /** Whether a person watches a terminal that can redraw a line. */
    @SuppressWarnings("SystemConsoleNull") // It is null on JDK 17, and isTerminal is asked where there is one.
    static boolean isInteractive() {
        if (System.console() == null || System.getenv("CI") != null || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        // From JDK 22 to 24 there is a console even when the output is redirected.
        try {
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(System.console()) && redraws();
        } catch (ReflectiveOperationException beforeJdk22) {
            return redraws();
        }
    }

    /** In UTF-8 where no locale is set, as in most containers: Java would print a question mark for each accent. */
    static PrintStream out() {
        return lacksLocale() ? new PrintStream(System.out, true, UTF_8) : System.out;
    }

    /** Whether Java has fallen back to ASCII. */
    static boolean lacksLocale() {
        return Charset.defaultCharset().equals(StandardCharsets.US_ASCII)
                || "ANSI_X3.4-1968".equals(System.getProperty("native.encoding"));
    }

    private static boolean redraws() {
        return File.separatorChar == '/' || System.getenv("WT_SESSION") != null || Ansi.AUTO.enabled();
    }
}
