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
    private static final Pattern LINE = Pattern.compile("([^=:]+)[=:](.*)", Pattern.DOTALL);
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]*)[\"”]|['‘]([^'‘’]*)['’]");

    private static final String BLANK = "[\\p{javaWhitespace}\\p{Z}\\p{Cf}]";
    /** Looking behind keeps the time linear in a long run of blanks. */
    private static final Pattern BLANK_ENDS = Pattern.compile("^" + BLANK + "++|(?<!" + BLANK + ")" + BLANK + "++\\z");

    private SettingsFile() {}

    public static Optional<Path> nearest(Path near) {
        for (Path directory = near.toAbsolutePath().normalize(); directory != null; directory = directory.getParent()) {
            if (Files.isRegularFile(directory.resolve(NAME))) {
                return Optional.of(directory.resolve(NAME));
            }
            refuseOtherCase(directory);
        }
        return Optional.empty();
    }

    /** Windows and macOS read such a file, so passing over it here would run the same checkout with other settings. */
    private static void refuseOtherCase(Path directory) {
        String[] names = directory.toFile().list((parent, name) -> name.equalsIgnoreCase(NAME) && !name.equals(NAME));
        if (names != null && names.length > 0) {
            throw refusal(directory.resolve(names[0]).toString(), "rename this file to " + NAME + ", in lower case.");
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
            if (earlier != null && !earlier.text().equals(rawSetting.text())) {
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
