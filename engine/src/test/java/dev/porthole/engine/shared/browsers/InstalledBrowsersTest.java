package dev.porthole.engine.shared.browsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.engine.shared.browsers.Platform.Os;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledBrowsersTest {
    @TempDir
    Path home;

    @Test
    void onLinuxChromiumComesBeforeItsRelativesOnThePath() throws IOException {
        var linux =
                new Platform(Os.LINUX, home, Map.of("PATH", home.resolve("bin").toString()));
        Path chrome = executable("bin/google-chrome");
        Path chromium = executable("bin/chromium");

        assertThat(InstalledBrowsers.find("chromium", linux)).contains(chromium);
        assertThat(InstalledBrowsers.find("chrome", linux)).contains(chrome);
        assertThat(InstalledBrowsers.findAll("chromium", linux))
                .startsWith(chromium)
                .contains(chrome);
    }

    @Test
    void onWindowsAVariablesNameMayBeInCapitals() throws IOException {
        var windows = new Platform(Os.WINDOWS, home, Map.of("PROGRAMFILES", home.toString()));
        Path chrome = executable("Google/Chrome/Application/chrome.exe");

        assertThat(InstalledBrowsers.find("chrome", windows)).contains(chrome);
    }

    @Test
    void onWindowsEdgeStandsInForChromium() throws IOException {
        var windows = new Platform(Os.WINDOWS, home, Map.of("ProgramFiles(x86)", home.toString()));
        Path edge = executable("Microsoft/Edge/Application/msedge.exe");

        assertThat(InstalledBrowsers.find("chromium", windows)).contains(edge);
        assertThat(InstalledBrowsers.find("chrome", windows)).isEmpty();
    }

    @Test
    void onMacosTheUsersOwnApplicationsCount() throws IOException {
        executable("Applications/Chromium.app/Contents/MacOS/Chromium");

        assertThat(InstalledBrowsers.find("chromium", new Platform(Os.MACOS, home, Map.of())))
                .hasValueSatisfying(found -> assertThat(found.toString()).contains("Chromium.app"));
    }

    @Test
    void aDownloadedBrowserIsFoundInTheCache() throws IOException {
        var windows = new Platform(Os.WINDOWS, home, Map.of());
        assertThat(InstalledBrowsers.find("chromium", windows)).isEmpty();

        Path downloaded = executable("AppData/Local/porthole/browsers/156/chrome-win64/chrome.exe");

        assertThat(InstalledBrowsers.find("chromium", windows)).contains(downloaded);
    }

    @Test
    void theHeadlessShellIsFoundOnThePathBeforeTheCacheAndIsNoFullBrowser() throws IOException {
        var windows = new Platform(
                Os.WINDOWS, home, Map.of("PATH", home.resolve("bin").toString()));
        assertThat(InstalledBrowsers.findHeadlessShell(windows)).isEmpty();

        Path downloaded =
                executable("AppData/Local/porthole/browsers/chrome-headless-shell-win64/chrome-headless-shell.exe");
        assertThat(InstalledBrowsers.findHeadlessShell(windows)).contains(downloaded);
        assertThat(InstalledBrowsers.find("chromium", windows)).isEmpty();

        Path installed = executable("bin/chromium-headless-shell");
        assertThat(InstalledBrowsers.findHeadlessShell(windows)).contains(installed);
    }

    private Path executable(String name) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        return file;
    }
}
