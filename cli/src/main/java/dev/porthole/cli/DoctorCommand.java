package dev.porthole.cli;

import dev.porthole.Settings;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "doctor", description = "Checks Java, the browser, the extension, the native host and the port.")
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private final SettingFlags flags = SettingFlags.browserAnd(Settings.GRID, Settings.PAIRING_FILE);

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        PrintWriter out = command.commandLine().getOut();
        var checkup = new DoctorChecks(flags.settings());
        DoctorResult browser = checkup.browser();
        List<DoctorResult> findings =
                List.of(checkup.java(), browser, checkup.pairing(), checkup.nativeHost(), checkup.port());
        findings.forEach(finding -> out.println(finding.line()));
        if (findings.stream().anyMatch(DoctorResult::isBroken)) {
            out.println("\nMend what failed, and run this again to try the backend.");
            return browser.isBroken() ? Exit.NO_BROWSER : Exit.FAILED;
        }
        DoctorResult backend = checkup.backendStarts();
        out.println(backend.line());
        return backend.isBroken() ? Exit.FAILED : Exit.OK;
    }
}
