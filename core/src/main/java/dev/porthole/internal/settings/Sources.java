package dev.porthole.internal.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Gathers what each source of settings says. */
public final class Sources {
    private static final String PROPERTY = "porthole.";
    private static final String VARIABLE = "PORTHOLE_";

    /** Names that share our prefix and are read by the launch scripts or the project's own tests. */
    private static final Pattern NOT_SETTINGS =
            Pattern.compile("home|cache|java-opts|outside|version|(test|internal)-.*");

    private Sources() {}

    public static List<List<RawSetting>> weakestFirst(
            Path near, Map<String, String> flags, Properties properties, Map<String, String> variables) {
        Map<String, String> system = new HashMap<>();
        properties.stringPropertyNames().forEach(key -> system.put(key, properties.getProperty(key, "")));
        List<List<RawSetting>> sources = new ArrayList<>(List.of(
                SettingsFile.nearest(near).map(SettingsFile::read).orElse(List.of()),
                prefixed(
                        variables,
                        VARIABLE,
                        "The environment",
                        name -> VARIABLE + name.toUpperCase(Locale.ROOT).replace('-', '_')),
                prefixed(system, PROPERTY, "The system properties", name -> PROPERTY + name),
                flags.entrySet().stream()
                        .map(flag -> new RawSetting(
                                flag.getKey(),
                                flag.getValue().strip(),
                                "--" + flag.getKey(),
                                "The command line",
                                Path.of(""),
                                name -> "--" + name))
                        .toList()));
        sources.stream()
                .flatMap(List::stream)
                .filter(given -> given.name().equals("profile"))
                .reduce((weaker, stronger) -> stronger)
                .filter(profile -> !profile.text().isEmpty())
                .ifPresent(profile -> sources.add(1, SettingsFile.readProfile(near, profile)));
        return sources;
    }

    /** Settings that a test's code gives by their names. */
    public static List<RawSetting> inCode(String place, Map<String, String> texts) {
        return texts.entrySet().stream()
                .map(text -> new RawSetting(
                        text.getKey(), text.getValue().strip(), text.getKey(), place, Path.of(""), name -> name))
                .toList();
    }

    /** Takes {@code baseUrl}, {@code base.url} and {@code BASE_URL} all to {@code base-url}. */
    static String nameOf(String key) {
        return key.replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[._ ]", "-");
    }

    private static List<RawSetting> prefixed(
            Map<String, String> entries, String prefix, String place, UnaryOperator<String> speller) {
        return new TreeMap<>(entries)
                .entrySet().stream()
                        .filter(entry -> entry.getKey().startsWith(prefix))
                        .map(entry -> new RawSetting(
                                nameOf(entry.getKey().substring(prefix.length())),
                                entry.getValue().strip(),
                                entry.getKey(),
                                place,
                                Path.of(""),
                                speller))
                        .filter(given -> !NOT_SETTINGS.matcher(given.name()).matches())
                        .toList();
    }
}
