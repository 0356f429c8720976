package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A subcommand, whose call gives an {@link Exit} code. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    final PrintWriter out() {
        return command.commandLine().getOut();
    }

    final PrintWriter err() {
        return command.commandLine().getErr();
    }

    static void requirePort(String flag, int port) {
        if (port < 0 || port > 65_535) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING, flag + " " + port + " is no port. Give one from 0 to 65535.");
        }
    }
}
