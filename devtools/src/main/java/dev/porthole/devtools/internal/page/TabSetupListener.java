package dev.porthole.devtools.internal.page;

/** Hears how far a tab's set-up has come. Both methods are called even if it fails. */
public interface TabSetupListener {
    TabSetupListener NONE = new TabSetupListener() {};

    /** The browser has all of it. */
    default void reachedBrowser() {}

    /** The page has all of it, and will work through it before anything that is sent from now on. */
    default void reachedPage() {}
}
