package dev.porthole.engine.shared;

import dev.porthole.engine.internal.json.OldJacksonAnnotations;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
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
}
