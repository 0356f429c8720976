package dev.porthole.conformance.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.conformance.ChosenChromium;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.internal.launch.Launcher;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.nativemessaging.internal.LaunchedHost;
import dev.porthole.ws.internal.LoopbackTransport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No process and no file of a launch outlives Porthole, however that ends. */
@EnabledOnOs(OS.LINUX)
class LeftoversTest {
    @TempDir
    Path temporary;

    /** Launches a browser, says so, and ends when its input does, without closing anything. */
    static final class Owner {
        public static void main(String[] arguments) throws IOException {
            boolean byPipe = arguments[0].equals("pipe");
            ExtensionLink link = new Launcher(Settings.load())
                    .launch(
                            profile -> byPipe
                                    ? new LaunchedHost(profile, Optional.empty())
                                    : LoopbackTransport.forLaunch(),
                            new Launcher.Method(byPipe, byPipe))
                    .orElseThrow();
            System.out.println(link.browser().orElseThrow().scratchDirectory().getParent());
            System.in.readAllBytes();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pipe", "port"})
    void afterPortholeIsKilled(String devTools) throws IOException {
        Process owner = start(devTools);
        Path workspace = Path.of(owner.inputReader().readLine());
        List<ProcessHandle> started = owner.descendants().toList();
        assertThat(started).hasSizeGreaterThan(2);
        assertThat(Files.exists(workspace.resolve("profile/DevToolsActivePort")))
                .isEqualTo(devTools.equals("port"));

        owner.toHandle().destroyForcibly();

        Waiting.until("every process has ended", () -> started.stream().noneMatch(LeftoversTest::runs));
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void afterTheJvmEndsWithoutClosingAndAfterAnEarlierPowerCut() throws IOException {
        Path stale = Files.createDirectory(temporary.resolve("porthole-browser-1"));
        Files.createFile(stale.resolve("owner.lock"));
        Path unrelated = Files.createDirectory(temporary.resolve("porthole-browser-notes"));
        Process owner = start("pipe");
        assertThat(Path.of(owner.inputReader().readLine())).exists();
        List<ProcessHandle> started = owner.descendants().toList();

        owner.getOutputStream().close();
        Waiting.get(owner.onExit());

        assertThat(started).noneMatch(LeftoversTest::runs);
        assertThat(temporary.toFile().listFiles()).containsExactly(unrelated.toFile());
    }

    /** The browser's network service does this too, but only now and then late enough to matter. */
    @Test
    void afterAKilledBrowsersHelperWritesOnceMore() throws IOException {
        Path wrapper = Files.writeString(temporary.resolve("browser"), """
                #!/bin/sh
                (
                  while kill -0 $$; do sleep 0.02; done
                  trap '' PIPE
                  for line in 1 2 3 4 5 6; do echo "quitting $line" >&2; sleep 0.08; done
                  mkdir -p "${2#--user-data-dir=}/written late"
                ) 3<&- 4>&- &
                exec '%s' "$@"
                """.formatted(ChosenChromium.executable()));
        Files.setPosixFilePermissions(wrapper, PosixFilePermissions.fromString("rwx------"));
        ExtensionLink link = new Launcher(Settings.load().with(Settings.BROWSER_PATH, wrapper))
                .launch(profile -> LoopbackTransport.forLaunch());
        BrowserDevTools devTools = link.browser().orElseThrow();
        long pid = Waiting.get(devTools.send("SystemInfo.getProcessInfo", Json.object()))
                .at("/processInfo/0/id")
                .asLong();
        ProcessHandle browser = ProcessHandle.of(pid).orElseThrow();
        List<ProcessHandle> helpers = browser.descendants().toList();

        browser.destroyForcibly();
        Waiting.until("the browser has ended", () -> !browser.isAlive());
        link.close();

        Waiting.until("its helpers have ended", () -> helpers.stream().noneMatch(LeftoversTest::runs));
        assertThat(devTools.scratchDirectory().getParent()).doesNotExist();
    }

    private Process start(String devTools) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Owner.class.getName(),
                        devTools)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** A zombie has no command. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
