package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.storage.Cookie;
import dev.porthole.shared.TextFileReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads one state file. Its errors never quote the file, which holds credentials. */
final class StateReader {
    private static final int LARGEST = 64 * 1024 * 1024;

    private final Path file;

    StateReader(Path file) {
        this.file = file;
    }

    SavedState read() {
        JsonNode root = parse();
        JsonNode version = root.path("version");
        if (version.isNumber() && version.doubleValue() > SavedState.VERSION) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR,
                    "%s is a saved state of version %s, and this Porthole reads up to version %d. Upgrade, or save it again."
                            .formatted(file, version, SavedState.VERSION));
        }
        if (!root.has("cookies") && !root.has("origins")) {
            throw malformed("it has neither \"cookies\" nor \"origins\"");
        }
        List<Cookie> cookies = new ArrayList<>();
        list(root, "cookies").forEach(cookie -> cookies.add(cookie(cookie)));
        Map<String, SavedState.Stored> origins = new HashMap<>();
        for (JsonNode entry : list(root, "origins")) {
            String origin = WebOrigin.of(text(entry, "origin"))
                    .orElseThrow(() -> malformed("an \"origin\" is not of the form https://example.org"));
            origins.put(
                    origin,
                    new SavedState.Stored(
                            items(entry, "localStorage"), items(entry, "sessionStorage"), databases(entry)));
        }
        String base = WebOrigin.of(root.path("baseOrigin").asString("")).orElse(null);
        return new SavedState(cookies, origins, base);
    }

    private List<JsonNode> databases(JsonNode origin) {
        List<JsonNode> databases = list(origin, "indexedDB").valueStream().toList();
        databases.forEach(database -> text(database, "name"));
        return databases;
    }

    private JsonNode parse() {
        try {
            return Json.MAPPER.readTree(TextFileReader.read(file, LARGEST));
        } catch (JacksonException e) {
            throw malformed("it is not JSON"
                    + (e.getLocation() == null
                            ? ""
                            : " (line " + e.getLocation().getLineNr() + ")"));
        }
    }

    private Cookie cookie(JsonNode cookie) {
        List.of("name", "value", "domain").forEach(required -> text(cookie, required));
        if (cookie.has("path")) {
            text(cookie, "path");
        }
        return CookieRules.fromJson(cookie);
    }

    private Map<String, String> items(JsonNode origin, String area) {
        Map<String, String> items = new HashMap<>();
        list(origin, area).forEach(item -> items.put(text(item, "name"), text(item, "value")));
        return items;
    }

    private JsonNode list(JsonNode owner, String field) {
        if (owner.has(field) && !owner.path(field).isArray()) {
            throw malformed("\"" + field + "\" is not a list");
        }
        return owner.path(field);
    }

    private String text(JsonNode owner, String field) {
        if (!owner.path(field).isString()) {
            throw malformed("an entry has no text for \"" + field + "\"");
        }
        return owner.path(field).asString();
    }

    private PortholeException malformed(String why) {
        return new PortholeException(
                ErrorCode.FILE_ERROR,
                file + " is no saved state: " + why + ". Give a file that Porthole or Playwright saved.");
    }
}
