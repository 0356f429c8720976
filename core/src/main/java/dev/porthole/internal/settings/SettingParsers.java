package dev.porthole.internal.settings;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.internal.Addresses;
import dev.porthole.internal.Origin;
import dev.porthole.shared.ClosestWord;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.ProxyServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads each sort of value. Every reader takes the text and the directory that a relative path starts from. */
public final class SettingParsers {
    private static final Pattern DURATION = Pattern.compile(
            "(\\d{1,9}(?:\\.\\d{1,9})?)\\h*(ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hours?)");
    private static final Pattern PERCENTAGE = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,9})?)\\h*%?");
    private static final Set<String> YES = Set.of("true", "yes", "on", "1");
    private static final Set<String> NO = Set.of("false", "no", "off", "0");

    private SettingParsers() {}

    public static String text(String text, Path directory) {
        return text;
    }

    public static Text secret(String text, Path directory) {
        return Text.secret(text);
    }

    public static String address(String text, Path directory) {
        return Addresses.base(text);
    }

    public static Boolean yesOrNo(String text, Path directory) {
        String word = text.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw bad(
                    text,
                    "is neither true nor false. Did you mean " + ClosestWord.of(word, List.of("true", "false")) + "?");
        }
        return YES.contains(word);
    }

    public static Duration duration(String text, Path directory) {
        Matcher parts = DURATION.matcher(text.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw bad(text, "is no duration. Give a number and its unit, such as 500ms, 5s or 2m.");
        }
        String unit = parts.group(2);
        long millis = unit.equals("ms") || unit.startsWith("milli")
                ? 1
                : switch (unit.charAt(0)) {
                    case 's' -> 1_000;
                    case 'm' -> 60_000;
                    default -> 3_600_000;
                };
        return Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * millis));
    }

    public static Double percentage(String text, Path directory) {
        Matcher parts = PERCENTAGE.matcher(text);
        if (!parts.matches() || Double.parseDouble(parts.group(1)) > 100) {
            throw bad(text, "is no percentage. Give one from 0 to 100, such as 0.5%.");
        }
        return Double.parseDouble(parts.group(1));
    }

    public static BiFunction<String, Path, Integer> number(int least, int most) {
        return (text, directory) -> {
            if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
                throw bad(text, "is no whole number from " + least + " to " + most + ".");
            }
            return Integer.parseInt(text);
        };
    }

    public static BiFunction<String, Path, String> oneOf(String... choices) {
        List<String> known = List.of(choices);
        return (text, directory) -> {
            String word = text.toLowerCase(Locale.ROOT);
            if (!known.contains(word)) {
                throw bad(
                        text,
                        "is none of " + String.join(", ", known) + ". Did you mean " + ClosestWord.of(word, known)
                                + "?");
            }
            return word;
        };
    }

    public static List<String> list(String text, Path directory) {
        return split(text, ",");
    }

    public static List<String> origins(String text, Path directory) {
        List<String> origins = list(text, directory);
        origins.forEach(Origin::rule);
        return origins;
    }

    public static String proxy(String text, Path directory) {
        ProxyServer.parse(text, List.of());
        return text;
    }

    public static List<String> proxyBypass(String text, Path directory) {
        return ProxyServer.bypassRules(list(text, directory));
    }

    /** One header a line, since a value may hold commas. */
    public static List<String> headers(String text, Path directory) {
        List<String> lines = split(text, "\\R");
        ExtraHeaders.parse(lines);
        return lines;
    }

    /** An argument ends where the next one's dashes begin, since a value may hold commas and spaces. */
    public static List<String> arguments(String text, Path directory) {
        List<String> arguments = split(text, "\\R|\\s(?=--)");
        if (!arguments.stream().allMatch(argument -> argument.startsWith("-"))) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING, "Each argument starts with its dashes, as in: --lang=de --disable-gpu");
        }
        return arguments.stream()
                .map(argument -> argument.replaceFirst("^([^=]+=)([\"'])(.*)\\2$", "$1$3"))
                .toList();
    }

    /** Checks only the braces. Whoever uses the text parses it. */
    public static String jsonObject(String text, Path directory) {
        if (!text.startsWith("{") || !text.endsWith("}")) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "This is no JSON object. Write it on one line, as in: {\"platformName\": \"linux\"}");
        }
        return text;
    }

    public static String profile(String text, Path directory) {
        if (!text.matches("[\\p{L}\\d_.-]+")) {
            throw bad(text, "is no profile's name. For porthole-staging.properties, give: staging");
        }
        return text;
    }

    public static Path path(String text, Path directory) {
        boolean windows = File.separatorChar == '\\';
        if (!windows && text.matches("[A-Za-z]:[\\\\/].*")) {
            throw bad(
                    text,
                    "is a Windows path, and this is not Windows. Give a path of this machine, or a relative one.");
        }
        String local = windows ? text : text.replace('\\', '/');
        try {
            return local.startsWith("~/")
                    ? Path.of(System.getProperty("user.home"), local.substring(2))
                    : directory.resolve(local).normalize();
        } catch (InvalidPathException e) {
            throw bad(text, "is no path here: " + e.getReason() + ".");
        }
    }

    public static List<Path> paths(String text, Path directory) {
        // A star is no legal path on Windows, so "lib/*" is expanded here, as the java command does.
        return split(text, "[,;" + File.pathSeparator + "]").stream()
                .flatMap(entry -> entry.endsWith("*")
                        ? jarsIn(path(entry.substring(0, entry.length() - 1), directory)).stream()
                        : Stream.of(path(entry, directory)))
                .toList();
    }

    private static List<Path> jarsIn(Path directory) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw bad(directory.toString(), "is no directory that can be read.");
        }
    }

    private static List<String> split(String text, String separator) {
        return Pattern.compile(separator)
                .splitAsStream(text)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static PortholeException bad(String text, String reason) {
        return new PortholeException(ErrorCode.INVALID_SETTING, "\"" + text + "\" " + reason);
    }
}
