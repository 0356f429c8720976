package dev.porthole.cli;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.nativemessaging.shared.HostInstallation;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "install-host",
        description =
                "Registers the native host with your own Chrome, Chromium and Edge, for --backend native --attach and the tool socket.")
final class InstallHostCommand extends Subcommand {
    @Mixin
    private final SettingFlags flags = SettingFlags.of(Settings.SOCKET);

    @Option(names = "--uninstall", description = "Removes the host and its registrations.")
    private boolean uninstall;

    @Override
    public Integer call() {
        var installation = new HostInstallation(Platform.current());
        if (uninstall) {
            List<String> removed = installation.uninstall();
            removed.forEach(place -> out().println("Removed " + place));
            out().println(removed.isEmpty() ? "The native host was not installed." : "The native host is uninstalled.");
            return Exit.OK;
        }
        Path socket = flags.settings().find(Settings.SOCKET).orElseGet(installation::usualSocket);
        installation
                .install(socket, ToolHost.class, ToolHost.classPath())
                .forEach(place -> out().println("Wrote " + place));
        out().println("A paired browser now starts the host, which listens on " + socket + ".");
        out().println("Its tools take their porthole.properties and their shortcuts from "
                + installation.workingDirectory() + ".");
        out().println("If you have not paired one yet, run: porthole pair");
        return Exit.OK;
    }
}
