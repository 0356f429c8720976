package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.TextFileReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one change to a person's feature file. Every other byte stays, and new text gets the file's encoding and line ends. */
public final class FeatureText {
    private static final Pattern LINE = Pattern.compile("([^\\r\\n]*)(\\r\\n|\\r|\\n|\\z)");

    private final Path file;
    private final byte[] bytes;
    private final Charset charset;
    private final String text;
    private final List<MatchResult> lines;

    public FeatureText(Path file) {
        this.file = file;
        try {
            this.bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            throw failed("read", e);
        }
        this.charset = TextFileReader.charsetOf(bytes);
        this.text = new String(bytes, charset);
        this.lines = LINE.matcher(text).results().toList();
    }

    public String line(int number) {
        return lines.get(number - 1).group(1);
    }

    String indentation(int line) {
        return line(line).replaceFirst("(?s)[^ \t].*", "");
    }

    /** Keeps the step's indentation and keyword. */
    public void replaceSentence(int line, String keyword, String sentence) {
        Matcher old = step(line, keyword);
        splice(old.start(2), old.end(2), sentence);
    }

    /** Puts a step, with any lines under it, above the step on this line, and gives it the same indentation. */
    public void insertBefore(int line, String keyword, String newKeyword, String step) {
        Matcher next = step(line, keyword);
        String lead =
                newKeyword.equals(keyword) ? text.substring(next.start(), next.start(2)) : next.group(1) + newKeyword;
        splice(next.start(), next.start(), lead + step.replace("\n", "\n" + next.group(1)) + "\n");
    }

    /** After an empty line. */
    void append(String more) {
        boolean endsLine = text.endsWith("\n") || text.endsWith("\r");
        splice(text.length(), text.length(), (endsLine ? "\n" : "\n\n") + more);
    }

    private Matcher step(int line, String keyword) {
        MatchResult whole = lines.get(line - 1);
        Matcher step = Pattern.compile("(\\h*)" + Pattern.quote(keyword.strip()) + "\\h*(.*?)\\h*")
                .matcher(text)
                .region(whole.start(1), whole.end(1));
        if (!step.matches()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    new FeatureLocation(file, line) + " does not begin with " + keyword.strip()
                            + ". Edit the step yourself, and save.");
        }
        return step;
    }

    private void splice(int start, int end, String replacement) {
        if (!charset.newEncoder().canEncode(replacement)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    FeatureLocation.show(file) + " is in " + charset
                            + ", which lacks a character of this step. Save the file as UTF-8 first.");
        }
        String lineEnd = lines.get(0).group(2).isEmpty() ? "\n" : lines.get(0).group(2);
        int rest = offsetOf(end);
        var changed = new ByteArrayOutputStream();
        changed.write(bytes, 0, offsetOf(start));
        changed.writeBytes(replacement.replace("\n", lineEnd).getBytes(charset));
        changed.write(bytes, rest, bytes.length - rest);
        try {
            // In place, so that the file keeps its permissions and links.
            Files.write(file, changed.toByteArray());
        } catch (IOException e) {
            throw failed("write", e);
        }
    }

    private int offsetOf(int index) {
        return text.substring(0, index).getBytes(charset).length;
    }

    private PortholeException failed(String verb, IOException e) {
        return new PortholeException(
                ErrorCode.FILE_ERROR,
                "Cannot " + verb + " " + FeatureLocation.show(file) + ". Check that it exists, and its permissions.",
                e);
    }
}
