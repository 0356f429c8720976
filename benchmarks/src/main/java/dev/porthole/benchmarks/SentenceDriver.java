package dev.porthole.benchmarks;

import dev.porthole.Browser;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.StepRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Porthole's sentences. The time includes parsing each, which a feature does once, before it runs. */
final class SentenceDriver extends JavaDriver {
    private static final Pattern SAVED = Pattern.compile("I save .*\"(.*)\"$");

    private final StepRunner steps;
    private final Path out;

    SentenceDriver(Browser browser) {
        super(browser);
        steps = new StepRunner(browser, name -> null);
        out = browser.settings().get(Settings.OUT);
    }

    @Override
    public Optional<Supplier<@Nullable Object>> prepare(CommandRow row, int run) {
        return Optional.ofNullable(row.sentence)
                .map(sentence -> CommandRow.inRun(sentence, run))
                .map(sentence -> () -> printedBy(sentence));
    }

    @Override
    public Optional<String> textOf(CommandRow row, @Nullable Object printed) {
        String sentence = String.valueOf(row.sentence);
        if (sentence.contains(" should ")) {
            return Optional.empty();
        }
        Matcher saved = SAVED.matcher(sentence);
        if (saved.find()) {
            return Optional.of(contentOf(out.resolve(saved.group(1))));
        }
        return Optional.of(sentence.endsWith("\"read\"") ? printedBy("print \"${read}\"") : String.valueOf(printed));
    }

    /** Deletes the file, so that the next run must write it again. */
    private static String contentOf(Path file) {
        try {
            String content = Files.readString(file, StandardCharsets.ISO_8859_1);
            Files.delete(file);
            return content;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String printedBy(String sentence) {
        StepRunner.Result result = steps.run(sentence);
        if (result.failure().isPresent()) {
            throw result.failure().get();
        }
        return String.join("\n", result.printed());
    }
}
