package dev.porthole.devtools.shared.connection;

import dev.porthole.port.Size;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * The tabs of the user's own browser, whose browser target is out of reach. Only the tabs that this connection opened
 * or was given can be seen, and their popups. A tab is described as {@code chrome.tabs.Tab} is.
 */
public interface UserTabs {
    /** Opens a blank tab, and describes it. */
    CompletableFuture<JsonNode> open(boolean background);

    CompletableFuture<JsonNode> list();

    CompletableFuture<?> close(int tab);

    /** Resizes the tab's window so that the page has this size. */
    CompletableFuture<?> resize(int tab, Size size);
}
