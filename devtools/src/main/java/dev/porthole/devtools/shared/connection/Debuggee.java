package dev.porthole.devtools.shared.connection;

import org.jspecify.annotations.Nullable;

/**
 * What a DevTools command is sent to: a tab, named by exactly one of its two ids, or a child session of that tab.
 *
 * @param tabId the id that {@code chrome.tabs} uses
 * @param targetId the id that DevTools uses; the only way to name a tab in a browser context made by the launcher
 * @param sessionId a flat child session (a cross-origin frame or a worker), or null for the tab itself
 */
public record Debuggee(
        @Nullable Integer tabId,
        @Nullable String targetId,
        @Nullable String sessionId) {

    public static Debuggee tab(int tabId) {
        return new Debuggee(tabId, null, null);
    }

    public static Debuggee target(String targetId) {
        return new Debuggee(null, targetId, null);
    }

    public Debuggee child(String childSessionId) {
        return new Debuggee(tabId, targetId, childSessionId);
    }

    /** The tab itself. */
    public Debuggee root() {
        return sessionId == null ? this : new Debuggee(tabId, targetId, null);
    }
}
