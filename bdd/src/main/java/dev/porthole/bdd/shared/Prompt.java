package dev.porthole.bdd.shared;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads what a person types while a scenario stands still. */
public interface Prompt {
    /** What {@link #read} gives for the key that takes the suggestion, Ctrl-Y. */
    String TAKE = ":take";

    /** What {@link #read} gives for Ctrl-C and Ctrl-D. */
    String QUIT = ":quit";

    /**
     * One way to go on with a line.
     *
     * @param group what kind of thing it is, such as "button"; may be empty
     */
    record Choice(String text, String group) {}

    /** Each choice replaces the text from this start up to the cursor. */
    record Completion(int start, List<Choice> choices) {}

    /** Runs work that reads lines and obeys them. Between two lines, Ctrl-C interrupts this thread and ends nothing. */
    <T> T withKeyboard(Supplier<T> work);

    /**
     * Inside {@link #withKeyboard}, waits for a line, or several if the first ends in a colon. They do not stay on the
     * screen, since they may hold a secret.
     *
     * @param completer is given the text before the cursor
     * @param abandoned is asked again and again, from another thread
     * @return nothing once the wait is abandoned
     */
    Optional<String> read(String label, Function<String, Completion> completer, BooleanSupplier abandoned);

    /** Lets the person recall this line. */
    void remember(String line);
}
