package dev.porthole.extension.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    Path directory;

    @Test
    void aBrowserPathThatIsNoProgramIsNamed() {
        Settings settings = Settings.defaults().with(Settings.BROWSER_PATH, directory.resolve("nothing"));

        var failure = assertThrows(PortholeException.class, () -> new Launcher(settings));

        assertThat(failure.code()).isEqualTo(ErrorCode.NO_BROWSER);
        assertThat(failure).hasMessageContaining("nothing is not an executable file");
    }

    @Test
    void firefoxIsSentToTheBackendThatHasIt() {
        Settings settings = Settings.defaults().with(Settings.BROWSER, "firefox");

        assertThat(assertThrows(PortholeException.class, () -> new Launcher(settings)))
                .hasMessageContaining("backend=playwright");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBrowserThatEndsAtOnceIsQuotedAndItsProfileRemoved() throws IOException {
        Path broken =
                Files.writeString(directory.resolve("it's a browser"), "#!/bin/sh\necho 'libnss3.so is missing' >&2\n");
        assertThat(broken.toFile().setExecutable(true)).isTrue();
        var launcher = new Launcher(Settings.defaults().with(Settings.BROWSER_PATH, broken));
        var profile = new AtomicReference<Path>();

        var failure = assertThrows(
                PortholeException.class,
                () -> launcher.launch(directory -> {
                    profile.set(directory);
                    return new NeverDialled();
                }));

        assertThat(failure.code()).isEqualTo(ErrorCode.NO_BROWSER);
        assertThat(failure)
                .hasMessageContaining("ended as soon as it was started")
                .hasMessageContaining("libnss3.so is missing");
        assertThat(profile.get().getParent()).doesNotExist();
    }

    private static final class NeverDialled implements Transport {
        @Override
        public Address open(Receiver receiver) {
            return Address.ofPort(0);
        }

        @Override
        public String advice() {
            return "";
        }

        @Override
        public void close() {}
    }
}
