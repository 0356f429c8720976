package dev.porthole.engine.shared;

import dev.porthole.engine.internal.json.OldJacksonAnnotations;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TreeNode;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Where each mapper that runs in a user's build starts. One made in another way fails under Spring Boot 3.4. */
public final class JsonMappers {
    private JsonMappers() {}

    /** Takes strings of any length: a video is one, and the transports limit the size of the whole message. */
    public static JsonMapper.Builder builder() {
        return OldJacksonAnnotations.builder(JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build());
    }

    /** Use this for {@code treeToValue}, whose overloads for a {@code JsonNode} are missing from Jackson 3.0. */
    public static <T> T bind(JsonMapper mapper, JsonNode tree, Class<T> type) {
        return bind(mapper, tree, mapper.constructType(type));
    }

    @SuppressWarnings({"deprecation", "TypeParameterUnusedInFormals"})
    public static <T> T bind(JsonMapper mapper, TreeNode tree, JavaType type) {
        return mapper.treeToValue(tree, type);
    }
}
