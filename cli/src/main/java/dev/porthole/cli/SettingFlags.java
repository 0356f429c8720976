package dev.porthole.cli;

import dev.porthole.Setting;
import dev.porthole.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin that gives a subcommand one flag for each of some settings, named and described as the setting is. */
@Command
final class SettingFlags {
    private static final List<Setting<?>> BROWSER = List.of(
            Settings.PROFILE,
            Settings.BACKEND,
            Settings.BROWSER,
            Settings.BROWSER_PATH,
            Settings.BROWSER_ARGS,
            Settings.SANDBOX,
            Settings.IGNORE_HTTPS_ERRORS,
            Settings.PROXY,
            Settings.PROXY_BYPASS,
            Settings.HEADERS,
            Settings.HEADED,
            Settings.ATTACH,
            Settings.REUSE_TABS,
            Settings.PORT,
            Settings.SOCKET,
            Settings.HOST,
            Settings.BROKER,
            Settings.BROKER_TAB,
            Settings.TOKEN,
            Settings.ALLOW_EXTENSION,
            Settings.ALLOW_ORIGIN,
            Settings.BLOCK_ORIGIN,
            Settings.TIMEOUT,
            Settings.LOAD_TIMEOUT,
            Settings.LOG_LEVEL,
            Settings.LOG_FORMAT);

    private static final List<Setting<?>> SCENARIO = List.of(
            Settings.BASE_URL,
            Settings.SERVE,
            Settings.START,
            Settings.START_TIMEOUT,
            Settings.MAIL,
            Settings.GLUE,
            Settings.CLASSPATH,
            Settings.WITHOUT_STEPS,
            Settings.REAL_TIME);

    /** Yes-or-no settings that have no default to tell them by. */
    private static final Set<Setting<?>> SWITCHES = Set.of(Settings.ALLOW_COOKIES, Settings.ALLOW_OUTSIDE_FILES);

    private final Map<Setting<?>, OptionSpec> flags = new LinkedHashMap<>();

    private SettingFlags(Stream<Setting<?>> settings) {
        settings.flatMap(setting ->
                        setting == Settings.GRID ? Stream.of(setting, Settings.GRID_CAPABILITIES) : Stream.of(setting))
                .distinct()
                .forEach(setting -> flags.put(setting, flag(setting)));
    }

    /** Flags for these settings alone. */
    static SettingFlags of(Setting<?>... settings) {
        return new SettingFlags(Stream.of(settings));
    }

    /** The flags of every subcommand that drives a browser, and these. */
    static SettingFlags browserAnd(Setting<?>... more) {
        return new SettingFlags(Stream.concat(Stream.of(more), BROWSER.stream()));
    }

    /** The flags of every subcommand that runs a scenario against the application, and these. */
    static SettingFlags scenarioAnd(Setting<?>... more) {
        return new SettingFlags(Stream.of(SCENARIO, List.of(more), BROWSER).flatMap(List::stream));
    }

    @Spec(Spec.Target.MIXEE)
    void addTo(CommandSpec command) {
        flags.values().stream()
                .filter(flag -> command.findOption(flag.longestName()) == null)
                .forEach(command::addOption);
    }

    /** The settings from all sources, with the file nearest to the working directory. */
    Settings settings() {
        return settingsNear(Path.of(""));
    }

    Settings settingsNear(Path near) {
        Map<String, String> given = new LinkedHashMap<>();
        flags.forEach((setting, flag) -> {
            if (!flag.stringValues().isEmpty()) {
                given.put(setting.name(), text(setting, flag.stringValues()));
            }
        });
        Settings settings = Settings.load(near, given);
        Logging.follow(settings);
        if (flags.containsKey(Settings.BACKEND)) {
            SlimDistribution.refuseWhatItLacks(settings);
        }
        return settings;
    }

    private static String text(Setting<?> setting, List<String> values) {
        if (setting == Settings.HEADERS || setting == Settings.BROWSER_ARGS) {
            return String.join("\n", values);
        }
        if (isList(setting)) {
            return String.join(",", values);
        }
        if (setting == Settings.TAGS && values.size() > 1) {
            return "(" + String.join(") and (", values) + ")";
        }
        String last = values.get(values.size() - 1);
        return isSwitch(setting) && last.isEmpty() ? "true" : last;
    }

    private static OptionSpec flag(Setting<?> setting) {
        String byDefault = setting.defaultText().orElse("");
        OptionSpec.Builder flag = OptionSpec.builder("--" + setting.name());
        String description = setting.description();
        if (isSwitch(setting)) {
            // With no arity given, picocli takes --headed=false and leaves a path after --headed alone.
            flag.type(boolean.class);
            description += byDefault.equals("false") ? "" : " To forbid it, add =false.";
        } else {
            boolean repeats = isList(setting) || setting == Settings.TAGS;
            flag.type(repeats ? String[].class : String.class).arity("1").paramLabel(label(setting));
            description += byDefault.isEmpty() ? "" : " Default: " + byDefault + ".";
        }
        return flag.description(description.replace("%", "%%")).build();
    }

    /** What the help calls the flag's value. */
    private static String label(Setting<?> setting) {
        return switch (setting.name()) {
            case "browser-path", "socket", "node", "timings" -> "FILE";
            case "allow-extension" -> "ID";
            case "allow-origin", "block-origin", "proxy-bypass" -> "ORIGIN";
            case "timeout", "load-timeout", "idle-timeout", "start-timeout" -> "TIME";
            case "grid", "base-url", "mail", "broker", "proxy" -> "URL";
            case "grid-capabilities" -> "JSON";
            case "headers" -> "HEADER";
            case "browser-args" -> "ARGUMENT";
            case "serve", "out", "baselines", "connector-screenshot-dir", "lighthouse-dir" -> "DIR";
            case "workers",
                    "retries",
                    "repeat",
                    "rate-limit",
                    "port",
                    "connector-port",
                    "connector-log-limit",
                    "connector-text-limit" -> "N";
            case "start" -> "COMMAND";
            case "shard" -> "I/N";
            case "tags" -> "EXPRESSION";
            case "name", "broker-tab" -> "TEXT";
            case "glue" -> "PACKAGE";
            case "classpath" -> "PATH";
            case "without-steps" -> "GROUP";
            case "ignore-requests" -> "PATTERN";
            case "trace" -> "WHEN";
            case "image-tolerance" -> "PERCENT";
            case "host" -> "ADDRESS";
            case "lighthouse-device", "backend", "browser", "profile" -> "NAME";
            case "log-level" -> "LEVEL";
            case "log-format" -> "FORMAT";
            default -> "VALUE";
        };
    }

    private static boolean isSwitch(Setting<?> setting) {
        return SWITCHES.contains(setting) || Settings.defaults().find(setting).orElse(null) instanceof Boolean;
    }

    private static boolean isList(Setting<?> setting) {
        return Settings.defaults().find(setting).orElse(null) instanceof List;
    }
}
