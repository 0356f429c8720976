package dev.porthole.cli;

import dev.porthole.bdd.shared.Prompt.Completion;
import java.util.List;
import java.util.function.Function;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine when a step is whole, and which part of it Tab completes. Unlike in a shell, quotes stay as they are typed. */
record SentenceParser(Function<String, Completion> completer) implements Parser {
    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && awaitsMore(line)) {
            throw new EOFError(-1, -1, "An empty line ends the table or doc string");
        }
        Completion completion = context == ParseContext.COMPLETE
                ? completer.apply(line.substring(0, cursor))
                : new Completion(cursor, List.of());
        return new Line(line, cursor, completion);
    }

    @Override
    public boolean isEscapeChar(char character) {
        return false;
    }

    private static boolean awaitsMore(String text) {
        boolean hasColon = text.lines().anyMatch(line -> line.matches("[^:].*:\\s*"));
        boolean inDocString =
                text.lines().filter(line -> line.strip().startsWith("\"\"\"")).count() % 2 == 1;
        return hasColon && (inDocString || !text.endsWith("\n"));
    }

    /** A line whose one word is the text that a completion replaces. */
    record Line(String line, int cursor, Completion completion) implements CompletingParsedLine {
        @Override
        public String word() {
            return line.substring(completion.start(), cursor);
        }

        @Override
        public int wordCursor() {
            return word().length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word());
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return wordCursor();
        }

        @Override
        public int rawWordLength() {
            return wordCursor();
        }
    }
}
