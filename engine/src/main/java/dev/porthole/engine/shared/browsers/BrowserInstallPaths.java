package dev.porthole.engine.shared.browsers;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Where each browser's installers put it. */
enum BrowserInstallPaths {
    CHROMIUM(
            List.of("chromium", "chromium-browser"),
            "/snap/bin/chromium",
            "Chromium.app/Contents/MacOS/Chromium",
            "Chromium/Application/chrome.exe"),
    CHROME(
            List.of("google-chrome", "google-chrome-stable"),
            "/opt/google/chrome/chrome",
            "Google Chrome.app/Contents/MacOS/Google Chrome",
            "Google/Chrome/Application/chrome.exe"),
    EDGE(
            List.of("microsoft-edge", "microsoft-edge-stable"),
            "/opt/microsoft/msedge/msedge",
            "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
            "Microsoft/Edge/Application/msedge.exe"),
    FIREFOX(
            List.of("firefox", "firefox-esr"),
            "/opt/firefox/firefox",
            "Firefox.app/Contents/MacOS/firefox",
            "Mozilla Firefox/firefox.exe");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> commands;

    private final String onLinux;
    private final String onMacos;
    private final String onWindows;

    BrowserInstallPaths(List<String> commands, String onLinux, String onMacos, String onWindows) {
        this.commands = commands;
        this.onLinux = onLinux;
        this.onMacos = onMacos;
        this.onWindows = onWindows;
    }

    Stream<Path> candidates(Platform platform) {
        return switch (platform.os()) {
            case LINUX -> Stream.concat(onPath(platform, commands), Stream.of(Path.of(onLinux)));
            case MACOS ->
                Stream.of(Path.of("/Applications"), platform.home().resolve("Applications"))
                        .map(folder -> folder.resolve(onMacos));
            case WINDOWS ->
                Stream.of("LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)")
                        .flatMap(variable -> platform.directory(variable).stream())
                        .map(folder -> folder.resolve(onWindows));
        };
    }

    static Stream<Path> onPath(Platform platform, List<String> commands) {
        return Arrays.stream(platform.environment().getOrDefault("PATH", "").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> commands.stream().map(command -> Path.of(folder, command)));
    }
}
