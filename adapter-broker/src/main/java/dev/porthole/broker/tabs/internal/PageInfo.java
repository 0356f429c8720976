package dev.porthole.broker.tabs.internal;

import java.time.Duration;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What a joined page says of itself. All is empty for one that did not answer, or runs a script of another make.
 *
 * @param key names the tab, through its documents
 * @param inherited whether the key came from the document before; a browser may withhold it from another site
 * @param age how long ago the document began
 * @param driven whether a backend has it already
 */
record PageInfo(
        String id,
        String url,
        String title,
        String userAgent,
        String version,
        String key,
        boolean inherited,
        Duration age,
        boolean driven) {
    static PageInfo of(String id, JsonNode told) {
        return new PageInfo(
                id,
                told.path("url").asString(""),
                told.path("title").asString(""),
                told.path("userAgent").asString(""),
                told.path("version").asString(""),
                told.path("key").asString(""),
                told.path("inherited").asBoolean(false),
                Duration.ofMillis((long) told.path("age").asDouble(0)),
                told.path("driven").asBoolean(false));
    }

    /** Whether the {@code broker-tab} setting means this page. */
    boolean fits(String wanted) {
        String part = wanted.toLowerCase(Locale.ROOT);
        return Stream.of(url, userAgent)
                        .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(part))
                || id.equals(wanted);
    }
}
