package dev.porthole.devtools.shared.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.shared.Shutdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One start of a browser on a temporary profile. All that it made is undone, in reverse, when it is closed or the JVM ends. */
public final class BrowserLaunch implements AutoCloseable {
    public static final Duration START_TIMEOUT = Duration.ofSeconds(60);

    private final BrowserChoice choice;
    private final Settings settings;
    private final LaunchTempDirectory directory;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private final Thread atExit = Shutdown.last(this::undoAll, "porthole-browser-exit");
    private @Nullable BrowserProcess process;

    /** What a backend does with a launch. */
    public interface Steps<T> {
        /** Empty if the browser turned out to be of no use. */
        Optional<T> run(BrowserLaunch launch) throws IOException;
    }

    private BrowserLaunch(BrowserChoice choice, Settings settings) throws IOException {
        this.choice = choice;
        this.settings = settings;
        directory = new LaunchTempDirectory(choice.temporaryDirectory(), "porthole-browser-");
        undo.push(directory::remove);
    }

    /** Runs the steps, whose result must close the launch. If they fail or give nothing, it is closed here. */
    public static <T> Optional<T> attempt(BrowserChoice choice, Settings settings, Steps<T> steps) {
        try {
            var launch = new BrowserLaunch(choice, settings);
            Optional<T> result = Optional.empty();
            try {
                launch.closeAtExit();
                result = steps.run(launch);
                return result;
            } finally {
                if (result.isEmpty()) {
                    launch.close();
                }
            }
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "A browser could not be started in " + choice.temporaryDirectory() + ": " + e,
                    e);
        }
    }

    /** Whether a shell can hand the browser a pipe. Otherwise DevTools listen on a loopback port. */
    public static boolean supportsPipe() {
        return Platform.current().os() != Platform.Os.WINDOWS;
    }

    /** A private directory that is removed at the end. The browser's user data directory is {@code profile}. */
    public Path directory(String name) throws IOException {
        return directory.directory(name);
    }

    public synchronized void onClose(Runnable action) {
        undo.push(action);
    }

    /** Starts the browser with these flags besides the usual ones, and does not wait for it. */
    public synchronized BrowserDevTools start(List<String> moreFlags, boolean byPipe) throws IOException {
        List<String> flags = BrowserFlags.of(directory("profile"), moreFlags, settings);
        undo.push(() -> removeSingletonDirectory(directory.root().resolve("profile")));
        process = new BrowserProcess(choice.executable(), flags, directory, byPipe);
        undo.push(process::end);
        directory.sweep();
        return process.devTools();
    }

    /** Returns once the browser answers, or fails with what it said. */
    public void awaitAnswer() {
        CompletableFuture<?> refusal = process().exitLog().debuggingRefused();
        if (!DevToolsFutures.arrives(
                        CompletableFuture.anyOf(process().devTools().probe(), refusal), START_TIMEOUT)
                || refusal.isDone()) {
            throw notStarted("");
        }
    }

    /** Completes when the browser has ended and all that it wrote has been read. */
    public CompletableFuture<Boolean> ended() {
        return process().ended();
    }

    /** The failure of a browser that never became usable. {@code advice} says what to check if it still runs. */
    public PortholeException notStarted(String advice) {
        BrowserExitLog log = process().exitLog();
        if (log.debuggingRefused().isDone()) {
            return choice.failure("has a policy that forbids remote debugging. Name a browser without it, such as"
                    + " Chrome for Testing, in browser-path." + log.quoted());
        }
        boolean ended = DevToolsFutures.arrives(ended(), Duration.ofSeconds(2));
        String what = ended ? "ended as soon as it was started." : ("did not connect to Porthole. " + advice).strip();
        return choice.failure(what + log.quoted());
    }

    @Override
    public void close() {
        undoAll();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook runs, and finds nothing left to undo.
        }
    }

    /** A browser that is killed leaves this in the system's temporary directory, if ours was too long for its socket. */
    private static void removeSingletonDirectory(Path profile) {
        try {
            Path socket = Files.readSymbolicLink(profile.resolve("SingletonSocket"));
            Files.deleteIfExists(socket);
            Files.deleteIfExists(socket.resolveSibling("SingletonCookie"));
            Files.delete(Objects.requireNonNull(socket.getParent()));
        } catch (IOException none) {
            // The headless shell makes none, and a browser that quits in order removes its own.
        }
    }

    private synchronized BrowserProcess process() {
        return Objects.requireNonNull(process, "The browser has not been started");
    }

    private void closeAtExit() {
        try {
            Runtime.getRuntime().addShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            throw new PortholeException(ErrorCode.CANCELLED, "Porthole is ending, so it starts no browser.", exiting);
        }
    }

    private synchronized void undoAll() {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }
}
