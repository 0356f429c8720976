package dev.porthole.cli;

import dev.porthole.Browser;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.launch.BrowserChoice;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.nativemessaging.shared.HostInstallation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The checks of {@code porthole doctor}. None of them changes anything. */
record DoctorChecks(Settings settings) {
    DoctorResult java() {
        String java = Runtime.version() + " in " + System.getProperty("java.home");
        // Slim runtimes drop these: one serves --serve, and the other reads pictures.
        for (String module : new String[] {"jdk.httpserver", "java.desktop"}) {
            if (ModuleLayer.boot().findModule(module).isEmpty()) {
                return DoctorResult.fault(
                        "Java",
                        true,
                        java + " lacks the module " + module + ". Set JAVA_HOME to a full JDK 17 or newer.");
            }
        }
        return DoctorResult.fine("Java", java);
    }

    DoctorResult browser() {
        if (attached() || settings.isSet(Settings.GRID)) {
            return DoctorResult.fine("Browser", attached() ? "Your own" : "On the grid");
        }
        Optional<Path> given = settings.find(Settings.BROWSER_PATH);
        if (given.isPresent()) {
            Path path = given.get();
            return Files.isRegularFile(path) && Files.isExecutable(path)
                    ? DoctorResult.fine("Browser", path.toString())
                    : DoctorResult.fault(
                            "Browser", true, path + " is not a program. Correct browser-path, or leave it unset.");
        }
        String name = settings.find(Settings.BROWSER).orElse("chromium");
        boolean playwrightHasOne =
                name.equals("firefox") || name.equals("webkit") || backend().equals("playwright");
        Optional<Path> shell = backend().equals("devtools") ? BrowserChoice.headlessShell(settings) : Optional.empty();
        return shell.or(() -> InstalledBrowsers.find(name))
                .map(path -> DoctorResult.fine("Browser", path.toString()))
                .orElseGet(() -> playwrightHasOne
                        ? DoctorResult.fault(
                                "Browser", false, "No " + name + " is installed, so Playwright's own is tried.")
                        : DoctorResult.fault(
                                "Browser",
                                true,
                                "No " + name + " was found. Name yours with --browser-path, or install one: "
                                        + InstalledBrowsers.installCommand()));
    }

    /** Starts the backend for real, which on two of them proves that the extension loads and connects. */
    DoctorResult backendStarts() {
        long start = System.nanoTime();
        try (Porthole porthole = Porthole.start(settings.with(Settings.ALLOW_SCRIPTS, true));
                Browser browser = porthole.newBrowser()) {
            Object agent = browser.page().evaluate("navigator.userAgent");
            long millis = (System.nanoTime() - start) / 1_000_000;
            return DoctorResult.fine("Backend", "Started and opened a tab in " + millis + " ms\n" + agent);
        } catch (PortholeException failure) {
            return DoctorResult.fault("Backend", true, String.valueOf(failure.getMessage()));
        }
    }

    DoctorResult pairing() {
        if (!attachedBySocket() && !Files.exists(Pairing.file(settings))) {
            return DoctorResult.fine("Pairing", "None, and only --attach needs one: porthole pair");
        }
        try {
            Pairing.load(settings);
            return DoctorResult.fine("Pairing", Pairing.file(settings).toString());
        } catch (PortholeException failure) {
            boolean needed =
                    attachedBySocket() && settings.get(Settings.ALLOW_EXTENSION).isEmpty();
            return DoctorResult.fault("Pairing", needed, String.valueOf(failure.getMessage()));
        }
    }

    DoctorResult nativeHost() {
        var host = new HostInstallation(Platform.current());
        boolean needed = attached() && backend().equals("native");
        if (!host.isInstalled()) {
            return needed
                    ? DoctorResult.fault("Native host", true, "Not installed. Run: porthole install-host")
                    : DoctorResult.fine(
                            "Native host", "None, and only --attach --backend native needs one: porthole install-host");
        }
        return host.fault()
                .map(fault -> DoctorResult.fault("Native host", needed, fault))
                .orElseGet(() -> DoctorResult.fine("Native host", "Installed"));
    }

    DoctorResult port() {
        int port = settings.get(Settings.PORT);
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
            return DoctorResult.fine("Port", port + " is free for --attach");
        } catch (IOException taken) {
            return DoctorResult.fault(
                    "Port",
                    attachedBySocket(),
                    "--attach cannot listen on " + port + " (" + taken.getMessage()
                            + "). Stop the program that does, or pair on another port: porthole pair --port N");
        }
    }

    private String backend() {
        return settings.get(Settings.BACKEND);
    }

    private boolean attached() {
        return settings.get(Settings.ATTACH);
    }

    private boolean attachedBySocket() {
        return attached() && backend().equals("extension");
    }
}
