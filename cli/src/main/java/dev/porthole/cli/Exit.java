package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;

/** The exit codes of every subcommand. */
final class Exit {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int NO_BROWSER = 3;

    private Exit() {}

    /** For an error that ended the command. */
    static int after(PortholeException failure) {
        return after(failure.code());
    }

    static int after(ErrorCode failure) {
        return switch (failure) {
            case NO_BROWSER -> NO_BROWSER;
            case INVALID_SETTING, INVALID_ARGUMENT, FILE_ERROR, LIMIT_EXCEEDED, UNSUPPORTED -> BAD_INPUT;
            default -> FAILED;
        };
    }
}
