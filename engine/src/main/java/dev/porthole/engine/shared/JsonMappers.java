package dev.porthole.engine.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.internal.json.OldJacksonAnnotations;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.cfg.PackageVersion;
import tools.jackson.databind.json.JsonMapper;

/** Where each mapper that runs in a user's build starts. One made in another way fails under Spring Boot 3.4. */
public final class JsonMappers {
    private JsonMappers() {}

    /** Takes strings of any length: a video is one, and the transports limit the size of the whole message. */
    public static JsonMapper.Builder builder() {
        // The first releases of Spring Boot 4.0 choose 3.0, whose nodes answer differently for a missing or null value.
        if (PackageVersion.VERSION.getMinorVersion() == 0 && PackageVersion.VERSION.getMajorVersion() == 3) {
            throw new PortholeException(
                    ErrorCode.UNSUPPORTED,
                    "Porthole needs Jackson 3.1 or later, and the class path has " + PackageVersion.VERSION
                            + ". Raise tools.jackson.core:jackson-databind, or Spring Boot to its newest 4.0 release.");
        }
        return OldJacksonAnnotations.builder(JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build());
    }
}
