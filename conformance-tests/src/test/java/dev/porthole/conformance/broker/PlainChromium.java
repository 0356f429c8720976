package dev.porthole.conformance.broker;

import dev.porthole.conformance.ChosenChromium;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A Chromium that nothing drives: it has no extension and no DevTools connection, and only visits an address. */
final class PlainChromium implements AutoCloseable {
    private final Path profile;
    private final Process process;

    PlainChromium(String address) {
        Path executable = ChosenChromium.executable();
        try {
            profile = Files.createTempDirectory("porthole-plain");
            process = new ProcessBuilder(
                            executable.toString(),
                            "--headless",
                            "--user-data-dir=" + profile,
                            "--window-size=1280,860",
                            // It shows our own pages only, and tests may run as root.
                            "--no-sandbox",
                            "--no-first-run",
                            "--password-store=basic",
                            "--use-mock-keychain",
                            "--disable-dev-shm-usage",
                            "--disable-background-networking",
                            "--disable-component-update",
                            // These only cost time.
                            "--disable-features=RenderDocument,SpareRendererForSitePerProcess,InitialWebUI,"
                                    + "PreloadTopChromeWebUI,WebUIOmniboxPopup,AutofillServerCommunication,Translate",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
                            address)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        try (Stream<Path> files = Files.walk(profile)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (UncheckedIOException aDyingProcessRemovedAFile) {
            profile.toFile().deleteOnExit();
        }
    }
}
