package dev.porthole.cli;

import dev.porthole.Browser;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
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
record Checkup(Settings settings) {
    Finding java() {
        String java = Runtime.version() + " in " + System.getProperty("java.home");
        // Slim runtimes drop these: one serves --serve, and the other reads pictures.
        for (String module : new String[] {"jdk.httpserver", "java.desktop"}) {
            if (ModuleLayer.boot().findModule(module).isEmpty()) {
                return Finding.fault(
                        "Java",
                        true,
                        java + " lacks the module " + module + ". Set JAVA_HOME to a full JDK 17 or newer.");
            }
        }
        return Finding.fine("Java", java);
    }

    Finding browser() {
        if (attached() || settings.isSet(Settings.GRID)) {
            return Finding.fine("Browser", attached() ? "Your own" : "On the grid");
        }
        Optional<Path> given = settings.find(Settings.BROWSER_PATH);
        if (given.isPresent()) {
            Path path = given.get();
            return Files.isRegularFile(path) && Files.isExecutable(path)
                    ? Finding.fine("Browser", path.toString())
                    : Finding.fault(
                            "Browser", true, path + " is not a program. Correct browser-path, or leave it unset.");
        }
        String name = settings.find(Settings.BROWSER).orElse("chromium");
        boolean playwrightHasOne =
                name.equals("firefox") || name.equals("webkit") || backend().equals("playwright");
        return InstalledBrowsers.find(name)
                .map(path -> Finding.fine("Browser", path.toString()))
                .orElseGet(() -> playwrightHasOne
                        ? Finding.fault("Browser", false, "No " + name + " is installed, so Playwright's own is tried.")
                        : Finding.fault(
                                "Browser",
                                true,
                                "No " + name + " was found. Name yours with --browser-path, or install one: "
                                        + InstalledBrowsers.installCommand()));
    }

    /** Starts the backend for real, which on two of them proves that the extension loads and connects. */
    Finding backendStarts() {
        long start = System.nanoTime();
        try (Porthole porthole = Porthole.start(settings.with(Settings.ALLOW_SCRIPTS, true));
                Browser browser = porthole.newBrowser()) {
            Object agent = browser.page().evaluate("navigator.userAgent");
            long millis = (System.nanoTime() - start) / 1_000_000;
            return Finding.fine("Backend", "Started and opened a tab in " + millis + " ms\n" + agent);
        } catch (PortholeException failure) {
            return Finding.fault("Backend", true, String.valueOf(failure.getMessage()));
        }
    }

    Finding pairing() {
        if (!attachedBySocket() && !Files.exists(Pairing.file(settings))) {
            return Finding.fine("Pairing", "None, and only --attach needs one: porthole pair");
        }
        try {
            Pairing.load(settings);
            return Finding.fine("Pairing", Pairing.file(settings).toString());
        } catch (PortholeException failure) {
            boolean needed =
                    attachedBySocket() && settings.get(Settings.ALLOW_EXTENSION).isEmpty();
            return Finding.fault("Pairing", needed, String.valueOf(failure.getMessage()));
        }
    }

    Finding nativeHost() {
        var host = new HostInstallation(Platform.current());
        boolean needed = attached() && backend().equals("native");
        if (!host.isInstalled()) {
            return needed
                    ? Finding.fault("Native host", true, "Not installed. Run: porthole install-host")
                    : Finding.fine(
                            "Native host", "None, and only --attach --backend native needs one: porthole install-host");
        }
        return host.fault()
                .map(fault -> Finding.fault("Native host", needed, fault))
                .orElseGet(() -> Finding.fine("Native host", "Installed"));
    }

    Finding port() {
        int port = settings.get(Settings.PORT);
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
            return Finding.fine("Port", port + " is free for --attach");
        } catch (IOException taken) {
            return Finding.fault(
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
