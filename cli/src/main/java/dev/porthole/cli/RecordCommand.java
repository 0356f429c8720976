package dev.porthole.cli;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Capability;
import dev.porthole.shared.StaticSite;
import dev.porthole.shared.recording.StartRecorder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code porthole record}. */
@Command(name = "record", description = "Opens a window, and writes what you do in it as a feature.")
final class RecordCommand extends Subcommand {
    @Mixin
    private final SettingFlags flags = SettingFlags.of(
            Settings.BASE_URL,
            Settings.SERVE,
            Settings.BACKEND,
            Settings.BROWSER,
            Settings.BROWSER_PATH,
            Settings.BROWSER_ARGS,
            Settings.SANDBOX,
            Settings.PROFILE,
            Settings.IGNORE_HTTPS_ERRORS,
            Settings.PROXY,
            Settings.PROXY_BYPASS,
            Settings.HEADERS,
            Settings.ALLOW_ORIGIN,
            Settings.BLOCK_ORIGIN,
            Settings.LOAD_TIMEOUT);

    @Parameters(paramLabel = "URL", description = "Where to begin. It may be relative to the base URL.")
    private String url = "";

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The feature file to write; a new one. Default: stdout.")
    private @Nullable Path out;

    @Option(names = "--name", paramLabel = "TEXT", description = "The name of the feature. Default: Recording.")
    private String name = "Recording";

    @Override
    public Integer call() {
        if (out != null && Files.exists(out, LinkOption.NOFOLLOW_LINKS)) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, out + " exists, and a recording replaces nothing. Give --out a new file.");
        }
        if (name.isBlank()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "--name is empty. Give the feature a name.");
        }
        // A replay begins signed out, so a recording in the user's own browser would not replay.
        Settings settings = flags.settings().with(Settings.HEADED, true).with(Settings.ATTACH, false);
        try (StaticSite site =
                        settings.find(Settings.SERVE).map(StaticSite::serve).orElse(null);
                Porthole porthole =
                        Porthole.start(site == null ? settings : settings.with(Settings.BASE_URL, site.url()));
                Browser browser = porthole.newBrowser()) {
            if (!browser.supports(Capability.of(StartRecorder.class))) {
                throw new PortholeException(
                        ErrorCode.UNSUPPORTED,
                        "This browser cannot record. Use chromium, chrome or edge; the feature then runs on any.");
            }
            record(browser, site != null);
        }
        return Exit.OK;
    }

    private void record(Browser browser, boolean served) {
        var output = new RecordingOutput(out, out(), err());
        var recorder = new Recorder(browser, new RecordedSteps(name, served), output);
        recorder.open(url);
        Runtime.getRuntime().addShutdownHook(new Thread(recorder::finish));
        err().println("Recording. To finish, press Stop, close the window, or press Ctrl-C here.");
        err().flush();
        try {
            recorder.follow();
        } finally {
            recorder.finish();
        }
    }
}
