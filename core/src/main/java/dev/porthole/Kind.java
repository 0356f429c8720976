package dev.porthole;

import dev.porthole.shared.NotApi;
import java.util.Locale;

/** What a person would call an element. A kind covers several roles: a grid is a table, an editor is a field. */
public enum Kind {
    /** Whatever the action can apply to. */
    ANY,
    BUTTON,
    LINK,
    FIELD,
    CHECKBOX,
    RADIO,
    SWITCH,
    DROPDOWN,
    OPTION,
    SLIDER,
    TAB,
    MENU_ITEM,
    HEADING,
    IMAGE,
    ROW,
    CELL,
    COLUMN_HEADER,
    TABLE,
    LIST,
    LIST_ITEM,
    DIALOG,
    ALERT,
    FORM,
    REGION,
    FRAME;

    /** The word for it in a sentence, such as "menu item"; "element" for {@link #ANY}. */
    @NotApi
    public String noun() {
        return this == ANY ? "element" : name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** The word for several. */
    @NotApi
    public String plural() {
        return noun() + (this == CHECKBOX || this == SWITCH ? "es" : "s");
    }
}
