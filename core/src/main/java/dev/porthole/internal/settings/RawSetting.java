package dev.porthole.internal.settings;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.ClosestWord;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.UnaryOperator;

/**
 * A setting as one source gave it.
 *
 * @param spelling the key as it was written there
 * @param place where that is, for a message
 * @param directory what a relative path starts from
 * @param speller writes a setting's name as this source would
 */
public record RawSetting(
        String name, String text, String spelling, String place, Path directory, UnaryOperator<String> speller) {
    public boolean sets(String setting) {
        return name.equals(setting) && !text.isEmpty();
    }

    public PortholeException unknown(Collection<String> known) {
        return new PortholeException(
                ErrorCode.INVALID_SETTING,
                place + ": there is no setting " + spelling + ". Did you mean "
                        + speller.apply(ClosestWord.of(name, known)) + "?");
    }

    public PortholeException refused(PortholeException bad) {
        return new PortholeException(ErrorCode.INVALID_SETTING, place + ": " + spelling + ": " + bad.getMessage(), bad);
    }
}
