package dev.porthole.internal.settings;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.TextFileReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads {@code porthole.properties}. {@link Properties} would take the backslashes of a Windows path for escapes, and
 * knows no line numbers; so here a line is {@code key = value}, and the value is what stands there.
 */
public final class SettingsFile {
    private static final String NAME = "porthole.properties";
    private static final int LARGEST = 1 << 20;
    private static final int FORMAT = 1;

    /** The lists whose items may hold commas, and so take a line each. */
    private static final Set<String> REPEATABLE = Set.of("headers", "browser-args");

    private static final Pattern LINE = Pattern.compile("([^=:]+)[=:](.*)", Pattern.DOTALL);
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]*)[\"”]|['‘]([^'‘’]*)['’]");

    private static final String BLANK = "[\\p{javaWhitespace}\\p{Z}\\p{Cf}]";
    /** Looking behind keeps the time linear in a long run of blanks. */
    private static final Pattern BLANK_ENDS = Pattern.compile("^" + BLANK + "++|(?<!" + BLANK + ")" + BLANK + "++\\z");

    private SettingsFile() {}

    public static Optional<Path> nearest(Path near) {
        return nearest(near, NAME);
    }

    /** The nearest file of a profile, as the given setting names it. */
    static List<RawSetting> readProfile(Path near, RawSetting profile) {
        String name;
        try {
            name = "porthole-" + SettingParsers.profile(profile.text(), near) + ".properties";
        } catch (PortholeException bad) {
            throw profile.refused(bad);
        }
        List<RawSetting> settings = read(nearest(near, name)
                .orElseThrow(() -> refusal(
                        profile.place(),
                        profile.spelling() + ": there is no " + name + " at or above "
                                + near.toAbsolutePath().normalize() + ". Create it, or correct the name.")));
        for (RawSetting setting : settings) {
            if (setting.name().equals(profile.name())) {
                throw refusal(setting.place(), "a profile cannot choose a profile. Remove this line.");
            }
        }
        return settings;
    }

    private static Optional<Path> nearest(Path near, String name) {
        for (Path directory = near.toAbsolutePath().normalize(); directory != null; directory = directory.getParent()) {
            if (Files.isRegularFile(directory.resolve(name))) {
                return Optional.of(directory.resolve(name));
            }
            refuseOtherCase(directory, name);
        }
        return Optional.empty();
    }

    /** Windows and macOS read such a file, so passing over it here would run the same checkout with other settings. */
    private static void refuseOtherCase(Path directory, String name) {
        String[] names =
                directory.toFile().list((parent, other) -> other.equalsIgnoreCase(name) && !other.equals(name));
        if (names != null && names.length > 0) {
            throw refusal(
                    directory.resolve(names[0]).toString(),
                    "rename this file to " + name + (name.equals(NAME) ? ", in lower case." : "."));
        }
    }

    static List<RawSetting> read(Path file) {
        Map<String, RawSetting> settings = new LinkedHashMap<>();
        List<String> lines = TextFileReader.read(file, LARGEST).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = trim(lines.get(i));
            if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) {
                continue;
            }
            RawSetting rawSetting = parse(line, file + ":" + (i + 1), requireNonNull(file.getParent()));
            RawSetting earlier = settings.put(rawSetting.name(), rawSetting);
            if (earlier != null && REPEATABLE.contains(rawSetting.name())) {
                settings.put(
                        earlier.name(),
                        new RawSetting(
                                earlier.name(),
                                earlier.text() + "\n" + rawSetting.text(),
                                earlier.spelling(),
                                earlier.place(),
                                earlier.directory(),
                                earlier.speller()));
            } else if (earlier != null && !earlier.text().equals(rawSetting.text())) {
                throw refusal(
                        rawSetting.place(),
                        rawSetting.name() + " was set already, at " + earlier.place()
                                + ". Keep one; a list takes commas.");
            }
        }
        RawSetting format = settings.remove("format");
        if (format != null && !format.text().equals(String.valueOf(FORMAT))) {
            throw refusal(
                    format.place(),
                    "this Porthole reads format " + FORMAT + ", not " + format.text() + ". Upgrade Porthole.");
        }
        return List.copyOf(settings.values());
    }

    private static RawSetting parse(String line, String place, Path directory) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw refusal(place, "this line has no \"=\". Write a setting as: timeout = 10s");
        }
        String key = trim(parts.group(1));
        String name = Sources.nameOf(key).replaceFirst("^(porthole-|--)", "");
        return new RawSetting(name, unquoted(trim(parts.group(2))), key, place, directory, known -> known);
    }

    // Editors that take this for a Java properties file put a backslash before a colon.
    private static String unquoted(String value) {
        Matcher quoted = QUOTED.matcher(value);
        return (quoted.matches() ? value.substring(1, value.length() - 1) : value).replace("\\:", ":");
    }

    private static String trim(String text) {
        return BLANK_ENDS.matcher(text).replaceAll("");
    }

    private static PortholeException refusal(String place, String reason) {
        return new PortholeException(ErrorCode.INVALID_SETTING, place + ": " + reason);
    }
}
