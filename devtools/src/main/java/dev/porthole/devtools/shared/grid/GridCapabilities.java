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
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a Grid's nodes offer, as its status says, and what we ask them for.
 *
 * @param browserName WebDriver's name for the browser to ask for
 * @param downloads whether any node with that browser hands out what it downloaded
 * @param request the body of a request for a session
 */
record GridCapabilities(String browserName, boolean downloads, Map<String, Object> request) {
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
        ObjectNode own = usersOwn(settings);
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
        String name = own.path("browserName").asString(browser.equals("edge") ? EDGE : CHROME);
        List<JsonNode> fitting = slots.stream()
                .filter(slot -> slot.path("browserName").asString("").equalsIgnoreCase(name))
                .toList();
        // A Grid that starts its nodes on demand may have none to show yet.
        boolean downloads = own.has(DOWNLOADS)
                ? own.path(DOWNLOADS).asBoolean(false)
                : (fitting.isEmpty()
                        || fitting.stream()
                                .anyMatch(slot -> slot.path(DOWNLOADS).asBoolean(false)));
        ObjectNode wanted = ours(name, downloads, settings);
        merge(wanted, own);
        return new GridCapabilities(name, downloads, Map.of("capabilities", Map.of("alwaysMatch", wanted)));
    }

    private static ObjectNode ours(String browserName, boolean downloads, Settings settings) {
        String options = browserName.equalsIgnoreCase(EDGE) ? "ms:edgeOptions" : "goog:chromeOptions";
        ObjectNode wanted = Json.object().put("browserName", browserName);
        BrowserFlags.remote(settings).forEach(wanted.putObject(options).putArray("args")::add);
        // The node's own driver must leave dialogs to us.
        wanted.put("unhandledPromptBehavior", "ignore");
        if (downloads) {
            wanted.put(DOWNLOADS, true);
        }
        return wanted;
    }

    private static ObjectNode usersOwn(Settings settings) {
        try {
            return Json.MAPPER.readValue(
                    settings.find(Settings.GRID_CAPABILITIES).orElse("{}"), ObjectNode.class);
        } catch (JacksonException e) {
            // The parser's own message would repeat the text, which may hold a key.
            String place = e.getLocation() == null
                    ? ""
                    : " near character " + e.getLocation().getColumnNr();
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "grid-capabilities is not valid JSON" + place + ". Put names and texts in double quotes.");
        }
    }

    /** Objects are merged and arrays joined. Any other value replaces ours, and null removes it. */
    private static void merge(ObjectNode ours, JsonNode theirs) {
        theirs.forEachEntry((name, value) -> {
            if (value.isNull()) {
                ours.remove(name);
            } else if (ours.get(name) instanceof ObjectNode object && value.isObject()) {
                merge(object, value);
            } else if (ours.get(name) instanceof ArrayNode array && value instanceof ArrayNode more) {
                array.addAll(more);
            } else {
                ours.set(name, value);
            }
        });
    }
}
