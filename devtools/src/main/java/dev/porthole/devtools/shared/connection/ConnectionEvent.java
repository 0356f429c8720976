package dev.porthole.devtools.shared.connection;

import tools.jackson.databind.JsonNode;

/** Something that happened in the browser, or to the connection. */
public sealed interface ConnectionEvent {

    /** A DevTools event from an attached tab or one of its child sessions. */
    record DevTools(Debuggee source, String method, JsonNode params) implements ConnectionEvent {}

    /** The debugger left a tab: {@code closed}, or an extension's {@code target_closed}, {@code canceled_by_user} or {@code unshared}. */
    record Detached(Debuggee tab, String reason) implements ConnectionEvent {}

    /** A tab was opened, or the user shared one. {@code tab} is a {@code chrome.tabs.Tab}, with its opener's id. */
    record TabCreated(JsonNode tab) implements ConnectionEvent {}

    /** A tab was closed, or the user stopped sharing it. */
    record TabRemoved(int tabId) implements ConnectionEvent {}

    /** A download began or changed. {@code item} is the whole {@code chrome.downloads.DownloadItem}. */
    record DownloadChanged(JsonNode item) implements ConnectionEvent {}

    /**
     * The connection is gone, and with it every attachment. Open calls fail next. The link to a launched browser
     * stays lost; the link to the user's own browser works again once the extension has redialled.
     */
    record Lost(String reason) implements ConnectionEvent {}
}
