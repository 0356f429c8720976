package dev.porthole.port.extraction;

/** What a check looks for. Later releases may add more kinds; a backend refuses one that it does not know. */
public interface Condition {
    /** The states of an element. */
    enum State implements Condition {
        /** At least one match can be seen. Negated, it holds when nothing matches, too. */
        VISIBLE,
        ENABLED,
        EDITABLE,
        CHECKED,
        FOCUSED,
        /** A field holds nothing; any other element shows no text. */
        EMPTY
    }

    /** So many visible elements match. */
    record Count(int count) implements Condition {}

    /** The visible text of the element, or of the page and its frames. */
    record HasText(TextMatch match) implements Condition {}

    /** What the field holds. For a dropdown, either the chosen option's name or its value. */
    record HasValue(TextMatch match) implements Condition {}

    /** The HTML inside the element, or the document's. */
    record HasHtml(TextMatch match) implements Condition {}

    /** An attribute, which the element must have. */
    record HasAttribute(String name, TextMatch match) implements Condition {}

    /** The table has these columns and a row of its own for each of these, in any order, among others. */
    record HasRows(Table table) implements Condition {}

    /** The page's title. */
    record HasTitle(TextMatch match) implements Condition {}

    /** The page's whole URL. */
    record HasUrl(TextMatch match) implements Condition {}

    /**
     * The page is at this absolute URL. A final slash and percent-encoding do not matter, and the page's query and
     * fragment count only if this URL has one.
     */
    record IsAt(String url) implements Condition {}
}
