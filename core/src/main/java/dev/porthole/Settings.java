package dev.porthole;

import static java.util.Objects.requireNonNull;

import dev.porthole.internal.settings.Given;
import dev.porthole.internal.settings.Sources;
import dev.porthole.internal.settings.Values;
import dev.porthole.shared.NotApi;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a run, immutable. One comes from a flag, else a {@code porthole.*} system property, else a
 * {@code PORTHOLE_*} variable, else the nearest {@code porthole.properties}, else its default.
 */
public final class Settings {
    private static final Map<String, Setting<?>> KNOWN = new LinkedHashMap<>();

    public static final Setting<String> BACKEND = define(
            "backend", "extension", Values::text, "What drives the browser: extension, native, playwright or broker.");
    public static final Setting<String> BROWSER = define(
            "browser",
            null,
            Values.oneOf("chromium", "chrome", "edge", "firefox", "webkit"),
            "chromium, chrome or edge; with playwright also firefox or webkit. Unset, the first one found.");
    public static final Setting<Path> BROWSER_PATH =
            define("browser-path", null, Values::path, "The browser's executable.");
    public static final Setting<Boolean> HEADED =
            define("headed", "false", Values::yesOrNo, "Shows the browser's window.");
    public static final Setting<Boolean> ATTACH =
            define("attach", "false", Values::yesOrNo, "Works in your own, paired browser.");
    public static final Setting<Boolean> REUSE_TABS = define(
            "reuse-tabs",
            "true",
            Values::yesOrNo,
            "Wipes a finished session's tab for the next, where that leaves only immutable assets. Off, each gets a new context.");
    public static final Setting<Integer> PORT =
            define("port", "8765", Values.number(1, 65_535), "Where an attached extension dials.");
    public static final Setting<Path> SOCKET = define("socket", null, Values::path, "The native host's socket.");
    public static final Setting<Path> PAIRING_FILE = define(
            "pairing-file",
            null,
            Values::path,
            "Where the pairing secret is kept. Unset, in your configuration directory.");
    public static final Setting<List<String>> ALLOW_EXTENSION = define(
            "allow-extension", "", Values::list, "The ids of other extensions that may attach, by protocol version 1.");
    public static final Setting<String> GRID =
            define("grid", null, Values::address, "The address of a Selenium Grid to run on.");
    public static final Setting<String> BROKER = define(
            "broker",
            "ws://127.0.0.1:3004",
            Values::text,
            "The connection broker that the broker backend and tool set dial.");
    public static final Setting<String> BROKER_TAB = define(
            "broker-tab",
            null,
            Values::text,
            "Which joined page the broker backend drives: its id, or a part of its address or user agent. Unset, the newest.");
    public static final Setting<String> BASE_URL =
            define("base-url", null, Values::address, "What relative addresses start from, its path included.");
    public static final Setting<Path> SERVE =
            define("serve", null, Values::path, "A directory to serve on a free loopback port, as the base URL.");
    public static final Setting<Duration> TIMEOUT =
            define("timeout", "5s", Values::duration, "How long an action or a check waits.");
    public static final Setting<Duration> LOAD_TIMEOUT = define(
            "load-timeout",
            "30s",
            Values::duration,
            "How long opening a page, a tab or a session may take; at least the timeout.");
    public static final Setting<List<String>> IGNORE_REQUESTS = define(
            "ignore-requests",
            "",
            Values::list,
            "Address patterns, such as **/poll, that a negative check does not wait for.");
    public static final Setting<List<String>> ALLOW_ORIGIN =
            define("allow-origin", "", Values::origins, "The only origins whose pages may be loaded.");
    public static final Setting<List<String>> BLOCK_ORIGIN =
            define("block-origin", "", Values::origins, "Origins whose pages may not be loaded.");
    public static final Setting<Boolean> ALLOW_SCRIPTS =
            define("allow-scripts", "true", Values::yesOrNo, "Whether scripts may be run in the page.");
    public static final Setting<Boolean> ALLOW_COOKIES = define(
            "allow-cookies",
            null,
            Values::yesOrNo,
            "Whether cookies may be read. Unset: yes, but for an attached agent.");
    public static final Setting<Boolean> ALLOW_OUTSIDE_FILES = define(
            "allow-outside-files",
            null,
            Values::yesOrNo,
            "Whether files outside the working directory may be used. Unset: yes, but for an attached or broker agent.");
    public static final Setting<Integer> RATE_LIMIT = define(
            "rate-limit",
            "120",
            Values.number(1, 1_000_000),
            "How many screenshots, PDFs, videos and new tabs an agent may ask for in a minute.");
    public static final Setting<String> TAGS = define(
            "tags", null, Values::text, "Runs the scenarios that fit a tag expression, such as: @smoke and not @slow.");
    public static final Setting<String> NAME =
            define("name", null, Values::text, "Runs the scenarios whose names match.");
    public static final Setting<Path> OUT =
            define("out", "porthole-report", Values::path, "The directory for reports.");
    public static final Setting<Integer> WORKERS = define(
            "workers", null, Values.number(1, 256), "How many scenarios run at once. Unset, it follows the cores.");
    public static final Setting<Integer> RETRIES = define(
            "retries",
            "0",
            Values.number(0, 100),
            "How often a failed scenario is run again. One that then passes is flaky.");
    public static final Setting<String> SHARD = define("shard", null, Values::text, "Runs part I of N, written I/N.");
    public static final Setting<Boolean> FAIL_FAST =
            define("fail-fast", "false", Values::yesOrNo, "Stops after the first failed scenario.");
    public static final Setting<List<String>> GLUE =
            define("glue", "", Values::list, "The packages of your own steps.");
    public static final Setting<List<Path>> CLASSPATH =
            define("classpath", "", Values::paths, "The jars and directories that hold your own steps.");
    public static final Setting<List<String>> WITHOUT_STEPS =
            define("without-steps", "", Values::list, "Groups of built-in steps to leave out.");
    public static final Setting<String> TRACE = define(
            "trace",
            "failures",
            Values.oneOf("failures", "on", "off"),
            "Which scenarios keep their timeline: failures, on (all) or off.");
    public static final Setting<Boolean> VIDEO =
            define("video", "false", Values::yesOrNo, "Adds a video to each timeline.");
    public static final Setting<Path> BASELINES = define(
            "baselines",
            null,
            Values::path,
            "The directory of baseline images. Unset, \"baselines\" beside the feature.");
    public static final Setting<Boolean> UPDATE_BASELINES = define(
            "update-baselines", "false", Values::yesOrNo, "Writes baseline images instead of comparing with them.");
    public static final Setting<Double> IMAGE_TOLERANCE = define(
            "image-tolerance", "0%", Values::percentage, "The percentage of pixels that may differ from a baseline.");
    public static final Setting<List<String>> TOOLS =
            define("tools", "default", Values::list, "The MCP tool sets to offer.");
    public static final Setting<String> HOST = define(
            "host",
            "127.0.0.1",
            Values::text,
            "The address that our servers listen on. Any but loopback needs a token, or for an extension its pairing.");
    public static final Setting<Text> TOKEN =
            define("token", null, Values::secret, "The token that the clients of a server must send.");
    public static final Setting<Duration> IDLE_TIMEOUT = define(
            "idle-timeout",
            "30m",
            Values::duration,
            "How long an MCP client over HTTP may be silent before its session is freed.");
    public static final Setting<Integer> CONNECTOR_PORT = define(
            "connector-port",
            "3025",
            Values.number(0, 65_535),
            "The port of the connector's routes; 0 for any free one.");
    public static final Setting<Integer> CONNECTOR_LOG_LIMIT = define(
            "connector-log-limit",
            "100",
            Values.number(1, 2_000),
            "How many entries of each kind the connector's logs keep.");
    public static final Setting<Integer> CONNECTOR_TEXT_LIMIT = define(
            "connector-text-limit",
            "500",
            Values.number(20, 8_192),
            "How many characters of a message, an address or a body the connector's logs keep.");
    public static final Setting<Path> CONNECTOR_SCREENSHOT_DIR = define(
            "connector-screenshot-dir",
            null,
            Values::path,
            "Where the connector saves screenshots. Unset, \"captures\" in the directory for reports.");
    public static final Setting<Path> NODE = define(
            "node",
            null,
            Values::path,
            "The Node that runs Lighthouse. Unset, the one on the PATH if it is new enough, else Playwright's.");
    public static final Setting<Path> LIGHTHOUSE_DIR = define(
            "lighthouse-dir",
            null,
            Values::path,
            "Where Lighthouse is installed on first use. Unset, in your cache directory.");
    public static final Setting<String> LIGHTHOUSE_DEVICE = define(
            "lighthouse-device",
            "desktop",
            Values.oneOf("desktop", "mobile"),
            "What Lighthouse emulates: desktop or mobile.");
    public static final Setting<String> LOG_LEVEL = define(
            "log-level",
            "warn",
            Values.oneOf("error", "warn", "info", "debug", "trace"),
            "The least level that the command logs to stderr: error, warn, info, debug or trace.");
    public static final Setting<String> LOG_FORMAT = define(
            "log-format",
            "text",
            Values.oneOf("text", "json"),
            "How the command logs: text, or json for one object a line.");

    private final Map<Setting<?>, Object> values;

    private Settings(Map<Setting<?>, Object> values) {
        this.values = values;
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

    /** The defaults alone, whatever the environment says. */
    public static Settings defaults() {
        return new Settings(Map.of());
    }

    /** From system properties, variables, and the nearest file at or above the working directory. */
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
        return from(Sources.weakestFirst(near, flags, System.getProperties(), System.getenv()));
    }

    static Settings from(List<List<Given>> sources) {
        Map<Setting<?>, Object> values = new HashMap<>();
        for (List<Given> source : sources) {
            // Both say where the application is, so a stronger source's one displaces a weaker source's other.
            if (source.stream().anyMatch(given -> given.sets(SERVE.name()) || given.sets(BASE_URL.name()))) {
                values.remove(SERVE);
                values.remove(BASE_URL);
            }
            source.forEach(given -> put(values, given));
        }
        if (values.containsKey(SERVE) && values.containsKey(BASE_URL)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Both serve and base-url are set, and each says where the application is. Keep one.");
        }
        return new Settings(values);
    }

    private static void put(Map<Setting<?>, Object> values, Given given) {
        Setting<?> setting = KNOWN.get(given.name());
        if (setting == null) {
            throw given.unknown(KNOWN.keySet());
        }
        if (given.text().isEmpty()) {
            values.remove(setting);
            return;
        }
        try {
            values.put(setting, setting.read(given.text(), given.directory()));
        } catch (PortholeException bad) {
            throw given.refused(bad);
        }
    }

    /** The value or the default, if there is either. */
    @SuppressWarnings("unchecked") // Each value was read or checked by its own key.
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting))
                .or(() -> setting.defaultText().map(text -> setting.read(text, Path.of(""))));
    }

    /** The value or the default. Fails with {@code INVALID_SETTING} if there is neither. */
    public <T> T get(Setting<T> setting) {
        return find(setting)
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        "The setting " + setting + " is needed. Give it with --" + setting + "."));
    }

    /** Whether a source gave it, as opposed to its default. */
    public boolean isSet(Setting<?> setting) {
        return values.containsKey(setting);
    }

    public <T> Settings with(Setting<T> setting, T value) {
        var more = new HashMap<>(values);
        more.put(setting, value instanceof String text ? setting.read(text, Path.of("")) : requireNonNull(value));
        return new Settings(more);
    }
}
