package dev.porthole.cli;

import dev.porthole.Settings;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "doctor", description = "Checks Java, the browser, the extension, the native host and the port.")
final class DoctorCommand extends Subcommand {
    @Mixin
    private final SettingFlags flags = SettingFlags.browserAnd(Settings.GRID, Settings.PAIRING_FILE);

    @Override
    public Integer call() {
        var checks = new DoctorChecks(flags.settings());
        DoctorResult browser = checks.browser();
        List<DoctorResult> results =
                List.of(checks.java(), browser, checks.pairing(), checks.nativeHost(), checks.port());
        results.forEach(result -> out().println(result.line()));
        if (results.stream().anyMatch(DoctorResult::isBroken)) {
            out().println("\nMend what failed, and run this again to try the backend.");
            return browser.isBroken() ? Exit.NO_BROWSER : Exit.FAILED;
        }
        DoctorResult backend = checks.backendStarts();
        out().println(backend.line());
        return backend.isBroken() ? Exit.FAILED : Exit.OK;
    }
}
