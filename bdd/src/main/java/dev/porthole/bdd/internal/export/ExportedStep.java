package dev.porthole.bdd.internal.export;

import dev.porthole.port.Element;
import java.util.List;

/**
 * A step of an export, and where it was done.
 *
 * @param text without its keyword. It may go on with a doc string or a table, on further lines
 * @param userAfter differs from the place's user if the step is a flow that changes the user
 * @param entered the controls that the step gave a value
 */
record ExportedStep(Keyword keyword, String text, Role role, Place place, String userAfter, List<Element> entered) {
    /** What a step means for the steps after it, when an export begins in the middle of a session. */
    enum Role {
        /** It holds for the rest of the session, as a stub or the clock does. */
        SETS_SCENE,
        OPENS_PAGE,
        CHANGES_USER,
        OTHER
    }

    /**
     * Where a step began.
     *
     * @param user empty for the session's own
     * @param url empty if the step needs no page
     */
    record Place(String user, String url) {}

    ExportedStep(Keyword keyword, String text, Role role, Place place) {
        this(keyword, text, role, place, place.user(), List.of());
    }

    ExportedStep reworded(String newText) {
        return new ExportedStep(keyword, newText, role, place, userAfter, entered);
    }

    /** Without its doc string or table. */
    String sentence() {
        return text.lines().findFirst().orElse("");
    }
}
