package dev.porthole.devtools.shared.grid;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.launch.BrowserFlags;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Deadline;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a Grid's nodes offer, as its status says.
 *
 * @param browserName WebDriver's name for the browser to ask for
 * @param downloads whether any node with that browser hands out what it downloaded
 */
record GridCapabilities(String browserName, boolean downloads) {
    private static final String DOWNLOADS = "se:downloadsEnabled";
    private static final String CHROME = "chrome";
    private static final String EDGE = "MicrosoftEdge";

    static GridCapabilities read(WebDriverClient grid, Settings settings, Deadline deadline) {
        String browser = settings.find(Settings.BROWSER).orElse("chromium");
        if (browser.equals("firefox") || browser.equals("webkit")) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "A Grid is driven by the DevTools protocol, which " + browser
                            + " lacks. Set browser to chromium, chrome or edge.");
        }
        JsonNode status;
        try {
            status = grid.ask("GET", "/status", null, deadline);
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Cannot use the Grid at " + grid.address() + ": " + e.getMessage()
                            + ". Check the address, and that the hub is running.",
                    e);
        }
        List<JsonNode> slots = status.path("nodes")
                .valueStream()
                .flatMap(node -> node.path("slots").valueStream())
                .map(slot -> slot.path("stereotype"))
                .toList();
        String name = browser.equals("edge") ? EDGE : CHROME;
        List<JsonNode> fitting = slots.stream()
                .filter(slot -> slot.path("browserName").asString("").equalsIgnoreCase(name))
                .toList();
        // A Grid that starts its nodes on demand may have none to show yet.
        return new GridCapabilities(
                name,
                fitting.isEmpty()
                        || fitting.stream()
                                .anyMatch(slot -> slot.path(DOWNLOADS).asBoolean(false)));
    }

    /** The body of a request for a session. */
    Map<String, Object> request(boolean headed) {
        String options = browserName.equals(EDGE) ? "ms:edgeOptions" : "goog:chromeOptions";
        ObjectNode wanted = Json.object().put("browserName", browserName);
        wanted.putObject(options).putPOJO("args", BrowserFlags.remote(headed));
        // The node's own driver must leave dialogs to us.
        wanted.put("unhandledPromptBehavior", "ignore");
        if (downloads) {
            wanted.put(DOWNLOADS, true);
        }
        return Map.of("capabilities", Map.of("alwaysMatch", wanted));
    }
}
