package dev.porthole.engine.internal.tab;

import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.shared.ReadNotices.Notice;
import dev.porthole.shared.ReadNotices.Topic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What the page script has reported about what a person saw. It is kept here, because the document may since have gone. */
public final class PageReports {
    /** A page that keeps redirecting must not fill the memory. */
    private static final int MOST_SIGHTINGS = 100;

    private final Map<Topic, Notice> notices = new EnumMap<>(Topic.class);
    private final List<String> sightings = new ArrayList<>();

    PageReports() {}

    synchronized void reported(JsonNode report) {
        if (report.has("notice")) {
            Notice notice = JsonMappers.bind(Json.MAPPER, report.get("notice"), Notice.class);
            notices.put(notice.topic(), notice);
        }
        if (report.has("sightings") && sightings.size() < MOST_SIGHTINGS) {
            sightings.add(report.get("sightings").asString());
        }
    }

    public synchronized void clear() {
        notices.clear();
        sightings.clear();
    }

    synchronized void beginAction() {
        sightings.clear();
    }

    /** The latest on each topic. */
    public synchronized List<Notice> notices() {
        return notices.values().stream()
                .filter(notice -> !notice.lines().isEmpty())
                .toList();
    }

    /** What documents that have been left since the last action showed, as only the page script reads it. */
    public synchronized List<String> sightings() {
        return List.copyOf(sightings);
    }
}
