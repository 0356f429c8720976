package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "pair", description = "Pairs your own browser with Porthole, once, so that --attach can use it.")
final class PairCommand extends Subcommand {
    private static final Duration TIME_TO_INSTALL = Duration.ofMinutes(10);

    @Mixin
    private final SettingFlags flags = SettingFlags.of(Settings.HOST, Settings.PORT, Settings.PAIRING_FILE);

    @Option(names = "--renew", description = "Makes a new code. Browsers that have the old one must be paired again.")
    private boolean renew;

    @Option(names = "--no-wait", description = "Prints the code, and does not wait for the browser.")
    private boolean noWait;

    @Override
    public Integer call() {
        Settings settings = flags.settings();
        String host = settings.get(Settings.HOST);
        if (host.matches("0\\.0\\.0\\.0|\\[?::]?")) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "A browser cannot dial " + host
                            + ". Give --host the name or address by which it reaches this machine.");
        }
        boolean elsewhere = !host.equals("127.0.0.1") && !host.equalsIgnoreCase("localhost");
        int port = settings.get(Settings.PORT);
        Path file = Pairing.file(settings).toAbsolutePath();
        Secret secret = renew || !Files.exists(file) ? Pairing.renew(settings) : Pairing.load(settings);
        Path extension = file.resolveSibling("extension");
        ExtensionFiles.copyTo(extension);

        out().println("1. In Chrome, Chromium or Edge, open chrome://extensions and switch on Developer mode.");
        out().println("2. Choose \"Load unpacked\" (or Reload, if Porthole is listed) and pick "
                + (elsewhere ? "a copy of this folder on that machine:" : "this folder:"));
        out().println();
        out().println("     " + extension);
        out().println();
        out().println("3. Open Porthole from the toolbar's extensions menu, and paste this code. Keep it private.");
        out().println();
        out().println("     " + (elsewhere ? Pairing.code(secret, host, port) : Pairing.code(secret, port)));
        out().println();
        if (!noWait) {
            out().println("Waiting for the browser...");
            out().flush();
            Porthole.start(attached(settings)).close();
            out().println("Paired. Add --attach" + (elsewhere ? " --host " + host : "")
                    + " to \"porthole mcp\" or \"porthole run\" to work in that browser.");
        }
        return Exit.OK;
    }

    private static Settings attached(Settings settings) {
        return settings.with(Settings.BACKEND, "extension")
                .with(Settings.ATTACH, true)
                .with(Settings.ALLOW_EXTENSION, List.of())
                .with(Settings.LOAD_TIMEOUT, TIME_TO_INSTALL);
    }
}
