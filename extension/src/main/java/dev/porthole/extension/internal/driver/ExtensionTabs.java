package dev.porthole.extension.internal.driver;

import dev.porthole.devtools.shared.connection.UserTabs;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.port.Size;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** The user's tabs, through the extension's own APIs. */
record ExtensionTabs(ExtensionLink link) implements UserTabs {
    @Override
    public CompletableFuture<JsonNode> open(boolean background) {
        return link.chrome("tabs.create", Map.of("url", "about:blank", "active", !background));
    }

    @Override
    public CompletableFuture<JsonNode> list() {
        return link.chrome("tabs.query", Map.of());
    }

    @Override
    public CompletableFuture<?> close(int tab) {
        return link.chrome("tabs.remove", tab);
    }

    @Override
    public CompletableFuture<?> resize(int tab, Size size) {
        return link.chrome("tabs.get", tab).thenCompose(page -> {
            int id = page.path("windowId").asInt();
            return link.chrome("windows.get", id)
                    .thenCompose(window -> link.chrome(
                            "windows.update",
                            id,
                            Map.of(
                                    "width", size.width() + frame(window, page, "width"),
                                    "height", size.height() + frame(window, page, "height"))));
        });
    }

    private static int frame(JsonNode window, JsonNode page, String side) {
        return Math.max(0, window.path(side).asInt(0) - page.path(side).asInt(0));
    }
}
