package dev.porthole;

import dev.porthole.port.Query;

/**
 * A page, or an element in one, in which to find elements by the names that a person reads. Its methods only build a
 * {@link Locator}: the page is searched when that is used.
 *
 * <p>A name is compared with an element's accessible name, label, text, placeholder, title and alt text. An exact match
 * wins over one that ignores case or symbols. The whole name must match, so "Delete" does not find "Delete all". Hidden
 * elements never match by name.
 *
 * <pre>{@code
 * page.table("Users").row("Ada").button("Edit").click();
 * }</pre>
 */
public abstract sealed class Scope permits Page, Locator {
    Scope() {}

    /** Finds the target of a query inside this scope. */
    public abstract Locator find(Query target);

    /** Finds an element by name. The action narrows the search: {@link Locator#fill} considers only fields. */
    public final Locator find(String name) {
        return find(Kind.ANY, name);
    }

    /** Finds an element by its kind alone, as in {@code find(Kind.CHECKBOX)}. */
    public final Locator find(Kind kind) {
        return step(kind, Query.By.NONE, "");
    }

    /** Finds an element by kind and name, as in {@code find(Kind.MENU_ITEM, "Save")}. */
    public final Locator find(Kind kind, String name) {
        return step(kind, Query.By.NAME, name);
    }

    /** Finds an element of this kind by a part of its name. */
    public final Locator containing(Kind kind, String part) {
        return step(kind, Query.By.CONTAINING, part);
    }

    /**
     * Finds an element by CSS selector, even a hidden one. A malformed selector fails with {@code INVALID_SELECTOR}.
     */
    public final Locator css(String selector) {
        return step(Kind.ANY, Query.By.CSS, selector);
    }

    /** Like {@link #css}, with an XPath expression. */
    public final Locator xpath(String expression) {
        return step(Kind.ANY, Query.By.XPATH, expression);
    }

    /** Finds an element by its {@code data-testid} attribute, even a hidden one. */
    public final Locator testId(String id) {
        return step(Kind.ANY, Query.By.TEST_ID, id);
    }

    /**
     * Finds an element by its ref in a snapshot, such as {@code e12}. Once it is gone, using this fails with
     * {@code STALE_REF}.
     */
    public final Locator ref(String ref) {
        return step(Kind.ANY, Query.By.REF, ref);
    }

    /** Finds a button by name. A {@code <summary>} and a file input count as buttons. */
    public final Locator button(String name) {
        return find(Kind.BUTTON, name);
    }

    /** Finds a link by name. */
    public final Locator link(String name) {
        return find(Kind.LINK, name);
    }

    /** Finds an editor, or any form control but a button, by its label or another name. */
    public final Locator field(String name) {
        return find(Kind.FIELD, name);
    }

    /** Finds a checkbox by name, or else a switch. */
    public final Locator checkbox(String name) {
        return find(Kind.CHECKBOX, name);
    }

    /** Finds one radio button by name. */
    public final Locator radio(String name) {
        return find(Kind.RADIO, name);
    }

    /** Finds a {@code <select>} or a combobox by name, or else another control that opens a list. */
    public final Locator dropdown(String name) {
        return find(Kind.DROPDOWN, name);
    }

    /** Finds a heading of any level by its text. */
    public final Locator heading(String name) {
        return find(Kind.HEADING, name);
    }

    /** Finds a table or grid by its name or heading. */
    public final Locator table(String name) {
        return find(Kind.TABLE, name);
    }

    /** Finds a table row by its name, by one of its cells, or by whole words inside it. */
    public final Locator row(String words) {
        return find(Kind.ROW, words);
    }

    /** Finds a list item by its name, or by whole words inside it. */
    public final Locator listItem(String words) {
        return find(Kind.LIST_ITEM, words);
    }

    /**
     * Finds a dialog that the page draws, by its name or by whole words inside it. For an alert, confirm or prompt, use
     * {@link Page#awaitDialog}.
     */
    public final Locator dialog(String words) {
        return find(Kind.DIALOG, words);
    }

    /** Finds a section or landmark by name, or else a block that begins with this heading. */
    public final Locator region(String name) {
        return find(Kind.REGION, name);
    }

    /** Finds a frame by its title, name or id. Locators made from the result search inside the frame. */
    public final Locator frame(String name) {
        return find(Kind.FRAME, name);
    }

    private Locator step(Kind kind, Query.By by, String text) {
        return find(Query.of(new Query.Step(kind, by, text)));
    }
}
