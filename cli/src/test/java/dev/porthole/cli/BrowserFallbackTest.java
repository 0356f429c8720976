package dev.porthole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts stand in for Chrome, which the machine must not have, and a server on loopback for its download site. */
@Tag("ci")
@EnabledOnOs(OS.LINUX)
class BrowserFallbackTest {
    private static final Path DOWNLOADER =
            Path.of("../scripts/download-browser").toAbsolutePath();
    private static final String NO_SANDBOX = "echo 'FATAL: No usable sandbox!' >&2; exit 1";
    private static final String NO_LIBRARY = "echo 'error while loading shared libraries: libnss3.so' >&2; exit 127";

    private record Ended(int status, String output) {}

    @TempDir
    Path home;

    private final String works = "exec '" + InstalledBrowsers.find("chromium").orElseThrow() + "' \"$@\"";
    private final Map<String, byte[]> offered = new ConcurrentHashMap<>();
    private final List<String> fetched = new CopyOnWriteArrayList<>();
    private final Map<String, String> variables = new HashMap<>();
    private HttpServer site;

    @BeforeEach
    void serve() throws IOException {
        site = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        site.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                fetched.add(path);
                exchange.sendResponseHeaders(offered.containsKey(path) ? 200 : 404, 0);
                exchange.getResponseBody().write(offered.getOrDefault(path, new byte[0]));
            }
        });
        site.start();
    }

    @AfterEach
    void stop() {
        site.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "playwright"})
    void aBrowserThatCannotStartGivesWayToTheNext(String backend) throws IOException {
        install("google-chrome", NO_SANDBOX);
        install("google-chrome-stable", works);

        Ended ended = doctor("--backend", backend);

        assertThat(ended.status()).as(ended.output()).isZero();
        assertThat(ended.output())
                .contains("Using " + home.resolve("bin/google-chrome-stable"))
                .containsPattern("It said:\\s.*sandbox");
        assertThat(fetched).isEmpty();
    }

    @Test
    void ifNoneStartsEachIsQuotedAndNothingIsDownloadedThatWouldLackASandboxToo() throws IOException {
        install("google-chrome", NO_SANDBOX);
        install("google-chrome-stable", "echo \"Refused: $*\" | grep -o 'Refused\\|--api-key=[^ ]*' >&2");

        Ended ended = doctor("--browser-args=--api-key=sesame");

        assertThat(ended.status()).isNotZero();
        assertThat(ended.output())
                .contains("No usable sandbox!", "Refused", "--api-key=********", "set sandbox=false")
                .doesNotContain("sesame");
        assertThat(fetched).isEmpty();
    }

    @Test
    void aBrowserWhosePolicyForbidsDebuggingGivesWayToADownload() throws IOException {
        install(
                "google-chrome",
                "echo 'DevTools remote debugging is disallowed by the system admin.' >&2; exec sleep 600");
        offerChrome(works);

        Ended ended = doctor();

        assertThat(ended.status()).as(ended.output()).isZero();
        assertThat(ended.output()).contains("has a policy that forbids remote debugging", "Using " + downloaded());
        assertThat(fetched).containsExactly("/chrome-linux64.zip", "/chrome-headless-shell-linux64.zip");
    }

    @Test
    void playwrightTooQuotesAPolicyThatForbidsDebugging() throws IOException {
        install(
                "google-chrome",
                "echo 'DevTools remote debugging is disallowed by the system admin.' >&2; exec sleep 600");
        install("google-chrome-stable", works);

        Ended ended = doctor("--backend", "playwright");

        assertThat(ended.status()).as(ended.output()).isZero();
        assertThat(ended.output())
                .contains("Using " + home.resolve("bin/google-chrome-stable"))
                .contains("It said: DevTools remote debugging is disallowed");
    }

    @Test
    void aDownloadThatDoesNotRunIsNotKept() throws IOException {
        offerChrome("exit 1");

        assertThat(run(List.of(DOWNLOADER.toString())).status()).isNotZero();

        assertThat(fetched).containsExactly("/chrome-linux64.zip");
        assertThat(home.resolve("cache/porthole/browsers")).isEmptyDirectory();
    }

    @Test
    void withoutRootADownloadThatLacksLibrariesIsKeptAndTheCommandForThemIsShown() throws IOException {
        install("id", "echo 1000");
        offerChrome(NO_LIBRARY);

        Ended ended = run(List.of(DOWNLOADER.toString()));

        assertThat(ended.status()).isNotZero();
        assertThat(ended.output()).contains("libnss3.so", "sudo apt-get satisfy", "'libnss3 (>= 2:3.35),libgbm1'");
        assertThat(downloaded()).isExecutable();
    }

    @Test
    void asRootTheLibrariesAreInstalled() throws IOException {
        Path installed = home.resolve("installed");
        install("id", "echo 0");
        install("apt-get", "echo \"$*\" >>'" + installed + "'");
        offerChrome("test -f '" + installed + "' && exit; " + NO_LIBRARY);

        Ended ended = run(List.of(DOWNLOADER.toString()));

        assertThat(ended.status()).as(ended.output()).isZero();
        assertThat(installed).content().contains("satisfy", "libnss3 (>= 2:3.35),libgbm1");
    }

    @Test
    void aBrowserWhoseSocketDoesNotFitBelowOurTemporaryDirectoryLeavesNothingInTheSystems() throws IOException {
        Path ours = Files.createDirectory(home.resolve("long".repeat(20)));
        Path systems = Files.createDirectory(home.resolve("t"));
        install("google-chrome", works);
        variables.putAll(Map.of("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + ours, "TMPDIR", systems.toString()));

        Ended ended = doctor();

        assertThat(ended.status()).as(ended.output()).isZero();
        assertThat(systems).isEmptyDirectory();
    }

    private Path downloaded() {
        return home.resolve("cache/porthole/browsers/chrome-linux64/chrome");
    }

    private void install(String name, String script) throws IOException {
        Path program = Files.createDirectories(home.resolve("bin")).resolve(name);
        assertThat(Files.writeString(program, "#!/bin/sh\n" + script).toFile().setExecutable(true))
                .isTrue();
    }

    private void offerChrome(String script) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("chrome-linux64/chrome"));
            zip.write(("#!/bin/sh\n" + script).getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("chrome-linux64/deb.deps"));
            zip.write("libnss3 (>= 2:3.35)\nlibgbm1\n".getBytes(UTF_8));
        }
        offered.put("/chrome-linux64.zip", bytes.toByteArray());
        variables.put("XDG_CACHE_HOME", home.resolve("cache").toString());
    }

    private Ended doctor(String... flags) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "doctor",
                "--browser=chrome"));
        command.addAll(List.of(flags));
        return run(command);
    }

    private Ended run(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().remove("PORTHOLE_BROWSER_PATH");
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        home.resolve("bin") + ":" + System.getenv("PATH"),
                        "no_proxy",
                        "127.0.0.1",
                        "PORTHOLE_INTERNAL_DOWNLOADER",
                        DOWNLOADER.toString(),
                        "CHROME_DOWNLOAD_URL",
                        "http://127.0.0.1:" + site.getAddress().getPort() + "/chrome-linux64.zip"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ended(process.onExit().join().exitValue(), output);
    }
}
