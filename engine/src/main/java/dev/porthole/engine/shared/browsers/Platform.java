package dev.porthole.engine.shared.browsers;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An operating system and its user's directories.
 *
 * @param environment the environment variables, which may move those directories
 */
public record Platform(Os os, Path home, Map<String, String> environment) {
    /** Windows ignores the case of a variable's name, and Git Bash and MCP clients pass names on in capitals. */
    public Platform {
        if (os == Os.WINDOWS) {
            Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            anyCase.putAll(environment);
            environment = anyCase;
        }
    }

    /** Every Unix other than macOS counts as Linux. */
    public enum Os {
        LINUX,
        MACOS,
        WINDOWS
    }

    public static Platform current() {
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Os os = name.startsWith("windows") ? Os.WINDOWS : name.startsWith("mac") ? Os.MACOS : Os.LINUX;
        // The shell scripts know only $HOME, which containers often set apart from the password database.
        String home = os == Os.WINDOWS ? "" : System.getenv().getOrDefault("HOME", "");
        return new Platform(os, Path.of(home.isEmpty() ? System.getProperty("user.home") : home), System.getenv());
    }

    /** Where Porthole keeps what it can fetch or make again. */
    public Path cacheDirectory() {
        Path base = switch (os) {
            case LINUX -> directory("XDG_CACHE_HOME").orElse(home.resolve(".cache"));
            case MACOS -> home.resolve("Library/Caches");
            case WINDOWS -> directory("LOCALAPPDATA").orElse(home.resolve("AppData/Local"));
        };
        return base.resolve("porthole");
    }

    /** Where programs keep this user's settings; Porthole's are in {@code porthole} below it. */
    public Path configurationRoot() {
        return switch (os) {
            case LINUX -> directory("XDG_CONFIG_HOME").orElse(home.resolve(".config"));
            case MACOS -> home.resolve("Library/Application Support");
            case WINDOWS -> directory("APPDATA").orElse(home.resolve("AppData/Roaming"));
        };
    }

    /** The directory that an environment variable names, if it is set. */
    public Optional<Path> directory(String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    @Override
    public String toString() {
        // The environment may hold secrets.
        return os + " at " + home;
    }
}
