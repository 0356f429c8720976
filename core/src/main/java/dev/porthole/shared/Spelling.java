package dev.porthole.shared;

import dev.porthole.internal.ClosestWord;
import java.util.Collection;

/** Lets every front end answer a slip of the keys as the settings do. */
public final class Spelling {
    private Spelling() {}

    /** The known word that the typed one is closest to. There must be at least one. */
    public static String nearest(String typed, Collection<String> known) {
        return ClosestWord.of(typed, known);
    }
}
