package dev.porthole.engine.shared.browsers;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.shared.SettingSecrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Tries browsers in turn until one starts. */
public final class BrowserFallback<T> {
    /** A checkout's {@code ./porthole} names its download script here. Nothing else in Porthole downloads a browser. */
    private static final String DOWNLOADER = "PORTHOLE_INTERNAL_DOWNLOADER";

    private final Settings settings;
    private final Function<Path, T> start;
    private final Map<Path, PortholeException> failures = new LinkedHashMap<>();

    private BrowserFallback(Settings settings, Function<Path, T> start) {
        this.settings = settings;
        this.start = start;
    }

    /**
     * Returns what {@code start} gives for the first browser for which it does not fail with {@code NO_BROWSER}.
     *
     * @param candidates at least one, best first; they are asked for again after a download
     * @throws PortholeException {@code NO_BROWSER}, with the failure of each
     */
    public static <T> T firstThatStarts(Settings settings, Supplier<Stream<Path>> candidates, Function<Path, T> start) {
        var fallback = new BrowserFallback<>(settings, start);
        return fallback.tryEach(candidates.get())
                .or(() -> fallback.download() ? fallback.tryEach(candidates.get()) : Optional.empty())
                .orElseThrow(fallback::failure);
    }

    private Optional<T> tryEach(Stream<Path> candidates) {
        return candidates.map(this::tryOne).flatMap(Optional::stream).findFirst();
    }

    private Optional<T> tryOne(Path executable) {
        Path real = realPath(executable);
        if (failures.containsKey(real)) {
            return Optional.empty();
        }
        try {
            T started = start.apply(executable);
            if (!failures.isEmpty()) {
                LoggerFactory.getLogger(BrowserFallback.class)
                        .warn(
                                "Using {}. {}",
                                executable,
                                SettingSecrets.of(settings).mask(report()));
            }
            return Optional.of(started);
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.NO_BROWSER) {
                throw failure;
            }
            failures.put(real, failure);
            return Optional.empty();
        }
    }

    /** Returns whether there is a new browser to try. None is fetched that would fail as the others did. */
    private boolean download() {
        String script = System.getenv(DOWNLOADER);
        boolean named = settings.isSet(Settings.BROWSER_PATH)
                || !settings.find(Settings.BROWSER).orElse("chromium").startsWith("chrom");
        if (script == null || named || StartAdvice.of(report()).isPresent()) {
            return false;
        }
        try {
            Process process = new ProcessBuilder("bash", script)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            process.getOutputStream().close();
            return process.onExit().join().exitValue() == 0;
        } catch (IOException e) {
            LoggerFactory.getLogger(BrowserFallback.class).warn("Cannot run {}: {}", script, e.getMessage());
            return false;
        }
    }

    private PortholeException failure() {
        String report = report();
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                report + StartAdvice.of(report).map(advice -> "\n" + advice).orElse(""));
    }

    private String report() {
        return failures.values().stream().map(Throwable::getMessage).collect(Collectors.joining("\n"));
    }

    /** One browser is often on the {@code PATH} twice, as in {@code /bin} and {@code /usr/bin}. */
    private static Path realPath(Path executable) {
        try {
            return executable.toRealPath();
        } catch (IOException leftForTheLaunchToReport) {
            return executable;
        }
    }
}
