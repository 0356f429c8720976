package dev.porthole.port;

/**
 * What Porthole must know about a {@link Command} to time it, permit it and trace it. A command declares a trait by
 * implementing its interface.
 *
 * <pre>{@code
 * public record Tap(TabId tab, Query target, Options<Tap> options) implements TabCommand<Acted>, Trait.Action {}
 * }</pre>
 *
 * <p>Secrets and files need no declaration. Each {@link dev.porthole.Text#secret secret} that a command holds is masked,
 * and each {@link java.nio.file.Path} is checked against the settings as a file that a page will receive.
 */
public interface Trait {
    /** May take as long as {@code load-timeout}, not only {@code timeout}: it loads a page, for example. */
    interface Slow extends Trait {}

    /** Is something that a user does. A later failure lists what has gone wrong in the page since the last action. */
    interface Action extends Trait {}

    /** Is an action that fails if the page refuses or undoes it. */
    interface Verified extends Action {
        /** Returns the same action, which sends its input and leaves the effect to the checks that follow. */
        Command<?> unverified();

        /** Tells whether this is already such an action. */
        boolean isUnverified();
    }

    /** Counts towards an agent's {@code rate-limit}. */
    interface Costly extends Trait {}

    /** Runs the caller's script in the page, so it needs {@code allow-scripts}. */
    interface RunsScript extends Trait {}

    /** Gives the caller the values of cookies, so it needs {@code allow-cookies}. */
    interface ReadsCookies extends Trait {}

    /** Writes the files that it names, and gives none of them to a page. */
    interface WritesFiles extends Trait {}

    /** Reads the files that it names for Porthole's own use, and gives none of them to a page. */
    interface LoadsFiles extends Trait {}

    /** Is left out of a trace unless it fails, because checks and housekeeping send it all the time. */
    interface Incidental extends Trait {}

    /** Calls the page before it changes anything, so a trace can capture the page's state in that same call. */
    interface InspectsFirst extends Trait {}
}
