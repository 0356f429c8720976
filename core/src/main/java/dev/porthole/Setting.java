package dev.porthole;

import dev.porthole.shared.NotApi;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One setting: its name, and how its text is read. All are listed in {@link Settings}.
 *
 * @param <T> its value
 */
public final class Setting<T> {
    private final String name;
    private final String description;
    private final @Nullable String defaultText;
    private final BiFunction<String, Path, T> reader;

    Setting(String name, @Nullable String defaultText, BiFunction<String, Path, T> reader, String description) {
        this.name = name;
        this.description = description;
        this.defaultText = defaultText;
        this.reader = reader;
    }

    /** The key in {@code porthole.properties}, such as {@code base-url}; also the flag without its dashes. */
    public String name() {
        return name;
    }

    @NotApi
    public String description() {
        return description;
    }

    /** The default as a user would write it, if there is one. */
    @NotApi
    public Optional<String> defaultText() {
        return Optional.ofNullable(defaultText);
    }

    T read(String text, Path directory) {
        return reader.apply(text, directory);
    }

    @Override
    public String toString() {
        return name;
    }
}
