package dev.porthole;

import static java.util.Objects.requireNonNull;

import dev.porthole.internal.Providers;
import dev.porthole.internal.settings.RawSetting;
import dev.porthole.internal.settings.SettingParsers;
import dev.porthole.internal.settings.Sources;
import dev.porthole.shared.NotApi;
import dev.porthole.shared.StartCommand;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a run. They are immutable. Each takes its value from the first of these that has one: a flag, a
 * {@code porthole.*} system property, a {@code PORTHOLE_*} environment variable, the profile's file, the nearest
 * {@code porthole.properties}, its default.
 */
public final class Settings {
    private static final Map<String, Setting<?>> KNOWN = new LinkedHashMap<>();

    public static final Setting<String> PROFILE = define(
            "profile",
            null,
            SettingParsers::profile,
            "Also reads porthole-NAME.properties, which wins over porthole.properties.");
    public static final Setting<String> BACKEND = define(
            "backend",
            null,
            SettingParsers::text,
            "What drives the browser: devtools, extension, native, playwright or broker. Unset, devtools; with attach, extension.");
    public static final Setting<String> BROWSER = define(
            "browser",
            null,
            SettingParsers.oneOf("chromium", "chrome", "edge", "firefox", "webkit"),
            "chromium, chrome or edge; with playwright also firefox or webkit. Unset, the headless shell or the first one found.");
    public static final Setting<Path> BROWSER_PATH =
            define("browser-path", null, SettingParsers::path, "The browser's executable.");
    public static final Setting<List<String>> BROWSER_ARGS = define(
            "browser-args",
            "",
            SettingParsers::arguments,
            "More arguments for the browser, such as: --lang=de --disable-gpu.");
    public static final Setting<Boolean> SANDBOX = define(
            "sandbox",
            "true",
            SettingParsers::yesOrNo,
            "Keeps Chromium's sandbox on. Under root it is always off, because Chromium has none there.");
    public static final Setting<Boolean> HEADED =
            define("headed", "false", SettingParsers::yesOrNo, "Shows the browser's window.");
    public static final Setting<Boolean> ATTACH =
            define("attach", "false", SettingParsers::yesOrNo, "Works in your own, paired browser.");
    public static final Setting<Boolean> REUSE_TABS = define(
            "reuse-tabs",
            "true",
            SettingParsers::yesOrNo,
            "Resets a finished session's tab for the next, where that leaves nothing behind. Off, each gets a new context.");
    public static final Setting<Integer> PORT =
            define("port", "8765", SettingParsers.number(1, 65_535), "Where an attached extension dials.");
    public static final Setting<Path> SOCKET =
            define("socket", null, SettingParsers::path, "The native host's socket.");
    public static final Setting<Path> PAIRING_FILE = define(
            "pairing-file",
            null,
            SettingParsers::path,
            "Where the pairing secret is kept. Unset, in your configuration directory.");
    public static final Setting<List<String>> ALLOW_EXTENSION = define(
            "allow-extension",
            "",
            SettingParsers::list,
            "The ids of other extensions that may attach, by protocol version 1.");
    public static final Setting<String> GRID =
            define("grid", null, SettingParsers::address, "The address of a Selenium Grid to run on.");
    public static final Setting<String> GRID_CAPABILITIES = define(
            "grid-capabilities",
            null,
            SettingParsers::jsonObject,
            "A JSON object of more capabilities to ask the Grid for.");
    public static final Setting<String> BROKER = define(
            "broker",
            "ws://127.0.0.1:3004",
            SettingParsers::text,
            "The connection broker that the broker backend and tool set dial.");
    public static final Setting<String> BROKER_TAB = define(
            "broker-tab",
            null,
            SettingParsers::text,
            "Which joined page the broker backend drives: its id, or a part of its address or user agent. Unset, the newest.");
    public static final Setting<String> BASE_URL =
            define("base-url", null, SettingParsers::address, "What relative addresses start from, its path included.");
    public static final Setting<Path> SERVE = define(
            "serve", null, SettingParsers::path, "A directory to serve on a free loopback port, as the base URL.");
    public static final Setting<Boolean> IGNORE_HTTPS_ERRORS = define(
            "ignore-https-errors",
            "false",
            SettingParsers::yesOrNo,
            "Accepts any certificate, such as a self-signed or expired one.");
    public static final Setting<String> PROXY = define(
            "proxy",
            null,
            SettingParsers::proxy,
            "The proxy for all requests, such as http://user:password@host:3128.");
    public static final Setting<List<String>> PROXY_BYPASS =
            define("proxy-bypass", "", SettingParsers::proxyBypass, "Origins that are reached without the proxy.");
    public static final Setting<List<String>> HEADERS = define(
            "headers",
            "",
            SettingParsers::headers,
            "Headers for requests to the base URL's origin, each as Name: value.");

    @NotApi
    public static final Setting<StartCommand> START = define(
            "start",
            null,
            StartCommand::new,
            "A command that starts the application, unless the base URL already answers.");

    public static final Setting<Duration> START_TIMEOUT = define(
            "start-timeout",
            "2m",
            SettingParsers::duration,
            "How long to wait for the base URL to answer after the start command.");
    public static final Setting<String> MAIL = define(
            "mail", null, SettingParsers::address, "The address of the Mailpit that gets the application's mail.");
    public static final Setting<Duration> TIMEOUT =
            define("timeout", "5s", SettingParsers::duration, "How long an action or a check waits.");
    public static final Setting<Duration> LOAD_TIMEOUT = define(
            "load-timeout",
            "30s",
            SettingParsers::duration,
            "How long opening a page, a tab or a session may take; at least the timeout.");
    public static final Setting<List<String>> IGNORE_REQUESTS = define(
            "ignore-requests", "", SettingParsers::list, "Address patterns, such as **/poll, that no step waits for.");
    public static final Setting<Boolean> REAL_TIME = define(
            "real-time",
            "false",
            SettingParsers::yesOrNo,
            "Waits for the page's timers and animations in real time, and never skips idle time.");
    public static final Setting<List<String>> ALLOW_ORIGIN =
            define("allow-origin", "", SettingParsers::origins, "The only origins whose pages may be loaded.");
    public static final Setting<List<String>> BLOCK_ORIGIN =
            define("block-origin", "", SettingParsers::origins, "Origins whose pages may not be loaded.");
    public static final Setting<Boolean> ALLOW_SCRIPTS =
            define("allow-scripts", "true", SettingParsers::yesOrNo, "Whether scripts may be run in the page.");
    public static final Setting<Boolean> ALLOW_COOKIES = define(
            "allow-cookies",
            null,
            SettingParsers::yesOrNo,
            "Whether cookies may be read. Unset: yes, but for an attached agent.");
    public static final Setting<Boolean> ALLOW_OUTSIDE_FILES = define(
            "allow-outside-files",
            null,
            SettingParsers::yesOrNo,
            "Whether any file may be used. If not, an agent keeps to its workspace, and a test to the working directory. Unset: yes, but for an agent.");
    public static final Setting<Integer> RATE_LIMIT = define(
            "rate-limit",
            "120",
            SettingParsers.number(1, 1_000_000),
            "How many screenshots, PDFs, videos and new tabs an agent may ask for in a minute.");
    public static final Setting<String> TAGS = define(
            "tags",
            null,
            SettingParsers::text,
            "Runs the scenarios that fit a tag expression, such as: @smoke and not @slow.");
    public static final Setting<String> NAME =
            define("name", null, SettingParsers::text, "Runs the scenarios whose names match.");
    public static final Setting<Path> OUT =
            define("out", "porthole-report", SettingParsers::path, "The directory for reports.");
    public static final Setting<Integer> WORKERS = define(
            "workers",
            null,
            SettingParsers.number(1, 256),
            "How many scenarios run at once. Unset, it follows the cores.");
    public static final Setting<Integer> RETRIES = define(
            "retries",
            "0",
            SettingParsers.number(0, 100),
            "How often a failed scenario is run again. One that then passes is flaky.");
    public static final Setting<Integer> REPEAT =
            define("repeat", "1", SettingParsers.number(1, 1_000), "How many times each scenario runs.");
    public static final Setting<Boolean> FAIL_ON_FLAKY = define(
            "fail-on-flaky", "false", SettingParsers::yesOrNo, "Fails the run if a scenario passed only in a retry.");
    public static final Setting<Path> TIMINGS = define(
            "timings",
            null,
            SettingParsers::path,
            "The results.ndjson of an earlier run, to balance shards by duration.");
    public static final Setting<String> SHARD =
            define("shard", null, SettingParsers::text, "Runs part I of N, written I/N.");
    public static final Setting<Boolean> FAIL_FAST =
            define("fail-fast", "false", SettingParsers::yesOrNo, "Stops after the first failed scenario.");
    public static final Setting<List<String>> GLUE =
            define("glue", "", SettingParsers::list, "The packages of your own steps.");
    public static final Setting<List<Path>> CLASSPATH =
            define("classpath", "", SettingParsers::paths, "The jars and directories that hold your own steps.");
    public static final Setting<List<String>> WITHOUT_STEPS =
            define("without-steps", "", SettingParsers::list, "Groups of built-in steps to leave out.");
    public static final Setting<String> TRACE = define(
            "trace",
            "failures",
            SettingParsers.oneOf("failures", "on", "off"),
            "Which scenarios keep their timeline: failures, on (all) or off.");
    public static final Setting<Boolean> VIDEO =
            define("video", "false", SettingParsers::yesOrNo, "Adds a video to each timeline.");
    public static final Setting<Path> BASELINES = define(
            "baselines",
            null,
            SettingParsers::path,
            "The directory of baseline images. Unset, \"baselines\" beside the feature.");
    public static final Setting<Boolean> UPDATE_BASELINES = define(
            "update-baselines",
            "false",
            SettingParsers::yesOrNo,
            "Writes baseline images instead of comparing with them.");
    public static final Setting<Double> IMAGE_TOLERANCE = define(
            "image-tolerance",
            "0%",
            SettingParsers::percentage,
            "The percentage of pixels that may differ from a baseline.");
    public static final Setting<List<String>> TOOLS =
            define("tools", "default", SettingParsers::list, "The MCP tool sets to offer.");
    public static final Setting<String> HOST = define(
            "host",
            "127.0.0.1",
            SettingParsers::text,
            "The address that our servers listen on. Any but loopback needs a token, or for an extension its pairing.");
    public static final Setting<Text> TOKEN =
            define("token", null, SettingParsers::secret, "The token that the clients of a server must send.");
    public static final Setting<Duration> IDLE_TIMEOUT = define(
            "idle-timeout",
            "30m",
            SettingParsers::duration,
            "How long an MCP client over HTTP, or a shell, may be silent before its session is freed.");
    public static final Setting<Integer> CONNECTOR_PORT = define(
            "connector-port",
            "3025",
            SettingParsers.number(0, 65_535),
            "The port of the connector's routes; 0 for any free one.");
    public static final Setting<Integer> CONNECTOR_LOG_LIMIT = define(
            "connector-log-limit",
            "100",
            SettingParsers.number(1, 2_000),
            "How many entries of each kind the connector's logs keep.");
    public static final Setting<Integer> CONNECTOR_TEXT_LIMIT = define(
            "connector-text-limit",
            "500",
            SettingParsers.number(20, 8_192),
            "How many characters of a message, an address or a body the connector's logs keep.");
    public static final Setting<Path> CONNECTOR_SCREENSHOT_DIR = define(
            "connector-screenshot-dir",
            null,
            SettingParsers::path,
            "Where the connector saves screenshots. Unset, \"captures\" in the directory for reports.");
    public static final Setting<Path> NODE = define(
            "node",
            null,
            SettingParsers::path,
            "The Node that runs Lighthouse. Unset, the one on the PATH if it is new enough, else Playwright's.");
    public static final Setting<Path> LIGHTHOUSE_DIR = define(
            "lighthouse-dir",
            null,
            SettingParsers::path,
            "Where Lighthouse is installed on first use. Unset, in your cache directory.");
    public static final Setting<String> LIGHTHOUSE_DEVICE = define(
            "lighthouse-device",
            "desktop",
            SettingParsers.oneOf("desktop", "mobile"),
            "What Lighthouse emulates: desktop or mobile.");
    public static final Setting<String> LOG_LEVEL = define(
            "log-level",
            "warn",
            SettingParsers.oneOf("error", "warn", "info", "debug", "trace"),
            "The least level that the command logs to stderr: error, warn, info, debug or trace.");
    public static final Setting<String> LOG_FORMAT = define(
            "log-format",
            "text",
            SettingParsers.oneOf("text", "json"),
            "How the command logs: text, or json for one object a line.");

    private final Map<Setting<?>, Object> values;
    private final Path origin;

    private Settings(Map<Setting<?>, Object> values, Path origin) {
        this.values = values;
        this.origin = origin;
    }

    private static <T> Setting<T> define(
            String name, @Nullable String defaultText, BiFunction<String, Path, T> reader, String description) {
        var setting = new Setting<>(name, defaultText, reader, description);
        KNOWN.put(name, setting);
        return setting;
    }

    /** Every setting that there is. */
    @NotApi
    public static List<Setting<?>> all() {
        return List.copyOf(KNOWN.values());
    }

    /** Returns the default settings, ignoring system properties, environment variables and files. */
    public static Settings defaults() {
        return new Settings(Map.of(), Path.of(""));
    }

    /**
     * Reads system properties, environment variables, and the nearest {@code porthole.properties} at or above the
     * working directory. Fails with {@code INVALID_SETTING} for an unknown key or a bad value.
     */
    public static Settings load() {
        return load(Path.of(""), Map.of());
    }

    /**
     * From all sources.
     *
     * @param near the file or directory at or above which {@code porthole.properties} is sought
     * @param flags the flags' texts, by setting name
     * @throws PortholeException {@code INVALID_SETTING}, with the place and the nearest known key or value
     */
    @NotApi
    public static Settings load(Path near, Map<String, String> flags) {
        return new Settings(
                from(Sources.weakestFirst(near, flags, System.getProperties(), System.getenv())).values, near);
    }

    /**
     * From all sources, for a test in a team's own build.
     *
     * @param server the URL of a server that the test has started; it overrides only {@code porthole.properties}
     * @param place where the test's code gives its own settings, for a message
     * @param own the texts of those, by setting name; they override all others
     */
    @NotApi
    public static Settings loadForTest(Path near, Optional<String> server, String place, Map<String, String> own) {
        var sources = new ArrayList<>(Sources.weakestFirst(near, Map.of(), System.getProperties(), System.getenv()));
        server.ifPresent(url -> sources.add(1, Sources.inCode("The test's server", Map.of(BASE_URL.name(), url))));
        sources.add(Sources.inCode(place, own));
        return new Settings(from(sources).values, near);
    }

    static Settings from(List<List<RawSetting>> sources) {
        Map<Setting<?>, Object> values = new HashMap<>();
        for (List<RawSetting> source : sources) {
            // Both say where the application is, so a stronger source's one displaces a weaker source's other.
            if (source.stream()
                    .anyMatch(rawSetting -> rawSetting.sets(SERVE.name()) || rawSetting.sets(BASE_URL.name()))) {
                values.remove(SERVE);
                values.remove(BASE_URL);
            }
            source.forEach(rawSetting -> put(values, rawSetting));
        }
        if (values.containsKey(SERVE) && values.containsKey(BASE_URL)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Both serve and base-url are set, and each says where the application is. Keep one.");
        }
        return new Settings(values, Path.of(""));
    }

    private static void put(Map<Setting<?>, Object> values, RawSetting rawSetting) {
        Setting<?> setting = KNOWN.get(rawSetting.name());
        if (setting == null) {
            throw rawSetting.unknown(KNOWN.keySet());
        }
        if (rawSetting.text().isEmpty()) {
            values.remove(setting);
            return;
        }
        try {
            values.put(setting, setting.read(rawSetting.text(), rawSetting.directory()));
        } catch (PortholeException bad) {
            throw rawSetting.refused(bad);
        }
    }

    /** Returns the setting's value, or else its default. The result is empty if it has neither. */
    @SuppressWarnings("unchecked") // Each value was read or checked by its own key.
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting))
                .or(() -> defaultOf(setting).map(text -> setting.read(text, Path.of(""))));
    }

    private Optional<String> defaultOf(Setting<?> setting) {
        return setting.equals(BACKEND) ? Optional.of(Providers.defaultFor(this)) : setting.defaultText();
    }

    /** The file or directory that these settings were loaded for. */
    @NotApi
    public Path origin() {
        return origin;
    }

    /** Returns the setting's value, or else its default. Fails with {@code INVALID_SETTING} if it has neither. */
    public <T> T get(Setting<T> setting) {
        return find(setting)
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        "The setting " + setting + " is needed. Give it with --" + setting + "."));
    }

    /** Tells whether the setting was given a value. A default does not count. */
    public boolean isSet(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /**
     * Returns a copy with one setting changed. A string is validated as it would be in a file, and a bad one fails with
     * {@code INVALID_SETTING}.
     *
     * <pre>{@code
     * Porthole.start(Settings.load().with(Settings.TIMEOUT, Duration.ofSeconds(10)));
     * }</pre>
     */
    public <T> Settings with(Setting<T> setting, T value) {
        var more = new HashMap<>(values);
        more.put(setting, value instanceof String text ? setting.read(text, Path.of("")) : requireNonNull(value));
        return new Settings(more, origin);
    }
}
