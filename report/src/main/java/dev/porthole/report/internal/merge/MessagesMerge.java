package dev.porthole.report.internal.merge;

import dev.porthole.Text;
import dev.porthole.report.internal.format.ReportJson;
import dev.porthole.shared.AtomicFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Joins streams of Cucumber messages into that of a single run. Every shard describes the same features and steps under
 * ids of its own, so the first description is kept, and the other shards' references are pointed at it.
 */
final class MessagesMerge {
    private static final Set<String> DESCRIPTIONS =
            Set.of("meta", "source", "gherkinDocument", "pickle", "parameterType", "stepDefinition", "hook");
    private static final String STARTED = "testRunStarted";
    private static final String FINISHED = "testRunFinished";
    private static final String RUN_ID = "run";

    private final AtomicFile out;
    private final Map<String, String> aliases = new HashMap<>();
    private final Map<String, JsonNode> descriptions = new LinkedHashMap<>();
    private final List<JsonNode> starts = new ArrayList<>();
    private final List<JsonNode> ends = new ArrayList<>();

    private MessagesMerge(AtomicFile out) {
        this.out = out;
    }

    static void write(List<Path> files, AtomicFile out) {
        var merge = new MessagesMerge(out);
        for (int shard = 0; shard < files.size(); shard++) {
            UnaryOperator<String> ids = merge.idsOf(shard);
            ReportJson.forEachObject(files.get(shard), message -> merge.describe(message, ids));
        }
        merge.descriptions.values().forEach(merge::emit);
        merge.start();
        for (int shard = 0; shard < files.size(); shard++) {
            UnaryOperator<String> ids = merge.idsOf(shard);
            ReportJson.forEachObject(files.get(shard), message -> merge.play(message, ids));
        }
        merge.finish();
    }

    /** Ids may be plain counters, so each gets its shard's number in front. */
    private UnaryOperator<String> idsOf(int shard) {
        return id -> aliases.getOrDefault(shard + "-" + id, shard + "-" + id);
    }

    private void describe(JsonNode message, UnaryOperator<String> ids) {
        String kind = kindOf(message);
        if (kind.equals(STARTED)) {
            aliases.put(ids.apply(message.path(STARTED).path("id").asString("")), RUN_ID);
            starts.add(message);
        } else if (DESCRIPTIONS.contains(kind)) {
            rename(message, ids);
            JsonNode first = descriptions.putIfAbsent(identityOf(message, kind), message);
            if (first != null) {
                List<String> own = message.findValuesAsString("id");
                List<String> kept = first.findValuesAsString("id");
                for (int i = 0; i < own.size() && i < kept.size(); i++) {
                    aliases.put(own.get(i), kept.get(i));
                }
                withMasksOf(message, first);
            }
        }
    }

    /** Only the shard that filled a password field with an innocent name knows to mask its value. */
    private static JsonNode withMasksOf(JsonNode other, JsonNode kept) {
        if (kept.isString()) {
            String[] lines = kept.asString().split("\n", -1);
            String[] others = other.asString("").split("\n", -1);
            for (int i = 0; i < lines.length && i < others.length; i++) {
                lines[i] = masksIn(others[i]) > masksIn(lines[i]) ? others[i] : lines[i];
            }
            return StringNode.valueOf(String.join("\n", lines));
        }
        if (kept instanceof ArrayNode list) {
            IntStream.range(0, list.size()).forEach(i -> list.set(i, withMasksOf(other.path(i), list.get(i))));
        }
        kept.properties().forEach(own -> own.setValue(withMasksOf(other.path(own.getKey()), own.getValue())));
        return kept;
    }

    private static int masksIn(String line) {
        return line.length() - line.replace(Text.MASK, "").length();
    }

    private void start() {
        if (!starts.isEmpty()) {
            JsonNode earliest = Collections.min(starts, byTime(STARTED));
            ((ObjectNode) earliest.get(STARTED)).put("id", RUN_ID);
            emit(earliest);
        }
    }

    private void play(JsonNode message, UnaryOperator<String> ids) {
        String kind = kindOf(message);
        if (kind.equals(STARTED) || DESCRIPTIONS.contains(kind)) {
            return;
        }
        rename(message, ids);
        if (kind.equals(FINISHED)) {
            ends.add(message);
        } else {
            emit(message);
        }
    }

    private void finish() {
        if (!ends.isEmpty()) {
            boolean success = ends.stream()
                    .allMatch(end -> end.path(FINISHED).path("success").asBoolean(false));
            JsonNode latest = Collections.max(ends, byTime(FINISHED));
            ((ObjectNode) latest.get(FINISHED)).put("success", success);
            emit(latest);
        }
    }

    private void emit(JsonNode message) {
        out.append(ReportJson.MAPPER.writeValueAsString(message)).append("\n");
    }

    private static String kindOf(JsonNode message) {
        return message.propertyNames().stream().findFirst().orElse("");
    }

    private static String identityOf(JsonNode message, String kind) {
        if (kind.equals("meta") || kind.equals("source") || kind.equals("gherkinDocument")) {
            return kind + message.path(kind).path("uri");
        }
        if (kind.equals("pickle")) {
            return kind + message.path(kind).path("astNodeIds");
        }
        return kind + ((ObjectNode) message.get(kind)).deepCopy().without("id");
    }

    private static void rename(JsonNode node, UnaryOperator<String> ids) {
        for (Map.Entry<String, JsonNode> property : node.properties()) {
            String key = property.getKey();
            JsonNode value = property.getValue();
            if (value.isString() && (key.equals("id") || (key.endsWith("Id") && !key.equals("workerId")))) {
                property.setValue(StringNode.valueOf(ids.apply(value.asString())));
            } else if (key.endsWith("Ids") && value instanceof ArrayNode list) {
                for (int i = 0; i < list.size(); i++) {
                    list.set(i, ids.apply(list.get(i).asString()));
                }
            }
        }
        node.forEach(child -> rename(child, ids));
    }

    private static Comparator<JsonNode> byTime(String kind) {
        return Comparator.comparing(message -> {
            JsonNode time = message.path(kind).path("timestamp");
            return Instant.ofEpochSecond(
                    time.path("seconds").asLong(0), time.path("nanos").asLong(0));
        });
    }
}
