package dev.porthole.playwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a user is told when no browser can be had. */
class StartTest {
    private final Settings settings = Settings.defaults().with(Settings.BACKEND, "playwright");

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in is a shell script")
    void aBrowserThatDiesAtOnceIsQuoted(@TempDir Path directory) throws IOException {
        Path program =
                Files.writeString(directory.resolve("chromium"), "#!/bin/sh\necho libnss3 is missing >&2\nexit 1\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();

        assertRefused(settings.with(Settings.BROWSER_PATH, program), ErrorCode.NO_BROWSER, "libnss3 is missing");
    }

    @Test
    void aPathThatIsNoProgramIsNamed(@TempDir Path directory) {
        assertRefused(
                settings.with(Settings.BROWSER_PATH, directory), ErrorCode.NO_BROWSER, directory + " is no program");
    }

    @Test
    void attachingIsRefused() {
        assertRefused(settings.with(Settings.ATTACH, true), ErrorCode.INVALID_SETTING, "cannot attach");
    }

    @Test
    void aLimitOnOriginsIsRefusedInFirefoxAndWebKit() {
        for (String browser : List.of("firefox", "webkit")) {
            for (var limit : List.of(Settings.ALLOW_ORIGIN, Settings.BLOCK_ORIGIN)) {
                Settings limited = settings.with(Settings.BROWSER, browser).with(limit, List.of("shop.test"));

                assertRefused(limited, ErrorCode.INVALID_SETTING, "Leave out " + limit);
            }
        }
    }

    @Test
    void aGridThatIsDownIsNamedWithoutItsPassword() throws IOException {
        String address = closedPort();

        var failure = assertRefused(
                settings.with(Settings.GRID, "http://ada:sesame@" + address), ErrorCode.NO_BROWSER, address);

        assertThat(failure).hasMessageNotContaining("sesame");
    }

    @Test
    void firefoxOnAGridIsRefused() throws IOException {
        Settings firefox =
                settings.with(Settings.GRID, "http://" + closedPort()).with(Settings.BROWSER, "firefox");

        assertRefused(firefox, ErrorCode.INVALID_SETTING, "Set browser to chromium");
    }

    private static PortholeException assertRefused(Settings bad, ErrorCode code, String words) {
        var failure =
                assertThrows(PortholeException.class, () -> Porthole.start(bad).close());
        assertThat(failure.code()).isEqualTo(code);
        assertThat(failure).hasMessageContaining(words);
        return failure;
    }

    private static String closedPort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            return "127.0.0.1:" + socket.getLocalPort();
        }
    }
}
