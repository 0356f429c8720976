package dev.porthole.devtools.shared.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsClient;
import dev.porthole.devtools.shared.connection.PipeChannel;
import dev.porthole.devtools.shared.connection.WebSocketClientChannel;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.engine.shared.browsers.ProcessTree;
import dev.porthole.shared.DaemonThreads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A running browser, its DevTools connection, and its log. */
final class BrowserProcess {
    private static final String PORT_ANNOUNCEMENT = "DevTools listening on ";

    /** How {@code run-browser.sh} passes on the status of the browser, which is its child and not ours. */
    private static final Pattern EXIT_ANNOUNCEMENT = Pattern.compile("porthole-exit-status (\\d{1,3})");

    private static final long HELPERS_TIMEOUT_MS = 2000;

    /** The browser makes a socket some 50 characters below its temporary directory, and aborts if that passes 107. */
    private static final int LONGEST_TEMPORARY_PATH = 55;

    private final Process process;
    private final @Nullable Process reaper;
    private final DevToolsClient devTools;
    private final BrowserExitLog browserExitLog = new BrowserExitLog();
    private final CompletableFuture<URI> portAddress = new CompletableFuture<>();
    private final CompletableFuture<Boolean> silent = new CompletableFuture<>();

    BrowserProcess(Path executable, List<String> flags, LaunchTempDirectory launchTempDirectory, boolean byPipe)
            throws IOException {
        var command = new ArrayList<String>();
        if (byPipe) {
            command.addAll(List.of(
                    "/bin/sh",
                    script(launchTempDirectory).toString(),
                    launchTempDirectory.root().toString()));
        }
        command.add(executable.toString());
        command.add(byPipe ? "--remote-debugging-pipe" : "--remote-debugging-port=0");
        command.addAll(flags);
        var builder = new ProcessBuilder(command);
        Path scratch = launchTempDirectory.directory("scratch");
        // A browser that is killed leaves its temporary files and crash reports, so they go where we clean up.
        builder.environment()
                .put(
                        "BREAKPAD_DUMP_LOCATION",
                        launchTempDirectory.directory("crashes").toString());
        if (launchTempDirectory.root().toString().length() <= LONGEST_TEMPORARY_PATH) {
            builder.environment().put("TMPDIR", launchTempDirectory.root().toString());
        } else {
            builder.environment()
                    .computeIfPresent("TMPDIR", (name, own) -> own.length() <= LONGEST_TEMPORARY_PATH ? own : null);
        }
        if (!byPipe) {
            builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
        }
        process = builder.start();
        reaper = byPipe ? null : OrphanCleanupProcess.watch(process, launchTempDirectory.root());
        if (!byPipe) {
            var unused = process.onExit().thenAccept(ended -> browserExitLog.exited(ended.exitValue()));
        }
        devTools = DevToolsClient.start(
                byPipe
                        ? new PipeChannel(process.getInputStream(), process.getOutputStream())
                        : new WebSocketClientChannel(portAddress),
                scratch,
                browserExitLog::explainEnd);
        DaemonThreads.start("porthole-browser-log", this::readLog);
    }

    BrowserDevTools devTools() {
        return devTools;
    }

    /** Completes when the browser has ended and all that it wrote has been read. */
    CompletableFuture<Boolean> ended() {
        return silent;
    }

    BrowserExitLog exitLog() {
        return browserExitLog;
    }

    /** Returns once nothing of the browser can write another file. */
    void end() {
        browserExitLog.dismiss();
        if (reaper != null) {
            ProcessTree.end(process.toHandle());
            reaper.destroyForcibly();
            return;
        }
        // The helpers of a browser that has died are no longer below our shell, and save their state as they quit. Each
        // holds the log open until then. The shell goes last, because Java closes the log when its own child ends.
        ProcessTree.endBelow(process.toHandle());
        silent.copy().completeOnTimeout(false, HELPERS_TIMEOUT_MS, MILLISECONDS).join();
        ProcessTree.end(process.toHandle());
    }

    private void readLog() {
        try (BufferedReader log = process.errorReader(UTF_8)) {
            for (String line = log.readLine(); line != null; line = log.readLine()) {
                Matcher exit = EXIT_ANNOUNCEMENT.matcher(line);
                if (line.startsWith(PORT_ANNOUNCEMENT)) {
                    portAddress.complete(URI.create(line.substring(PORT_ANNOUNCEMENT.length())));
                } else if (exit.matches()) {
                    browserExitLog.exited(Integer.parseInt(exit.group(1)));
                } else {
                    browserExitLog.hear(line);
                }
            }
        } catch (IOException sameAsTheEnd) {
            // The stream is closed when the process is ended.
        }
        portAddress.completeExceptionally(new IOException("The browser has ended"));
        silent.complete(true);
    }

    private static Path script(LaunchTempDirectory launchTempDirectory) throws IOException {
        Path script = launchTempDirectory.root().resolve("run-browser.sh");
        try (InputStream content = BrowserProcess.class.getResourceAsStream("run-browser.sh")) {
            Files.copy(Objects.requireNonNull(content), script);
        }
        return script;
    }
}
