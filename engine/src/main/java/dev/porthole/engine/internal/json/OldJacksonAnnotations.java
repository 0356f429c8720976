package dev.porthole.engine.internal.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * Lets Jackson 3.1 run with jackson-annotations 2.18 to 2.20. Jackson 2 and 3 share that one jar, so a project that
 * fixes its Jackson 2, as Spring Boot 3 does, also decides which annotations we get. Jackson cannot be shaded instead,
 * because {@code JsonNode} is part of our API.
 */
public final class OldJacksonAnnotations {
    private static final String PACKAGE = "com/fasterxml/jackson/annotation/";

    /** Jackson's introspector names these when it loads. We use neither, so empty ones will do. */
    private static final List<String> ADDED_IN_2_21 = List.of("JsonSerializeAs", "JsonDeserializeAs");

    private static final boolean IN_USE = JsonProperty.class.getResource(ADDED_IN_2_21.get(0) + ".class") == null;

    static {
        if (IN_USE) {
            ADDED_IN_2_21.forEach(OldJacksonAnnotations::define);
        }
    }

    private OldJacksonAnnotations() {}

    /** With current annotations, this is Jackson's own builder, unchanged. */
    public static JsonMapper.Builder builder(JsonFactory factory) {
        JsonMapper.Builder builder = JsonMapper.builder(factory);
        return IN_USE ? builder.addModule(new WithoutPojoShape()) : builder;
    }

    private static void define(String name) {
        try {
            MethodHandles.privateLookupIn(JsonProperty.class, MethodHandles.lookup())
                    .defineClass(emptyAnnotation(PACKAGE + name));
        } catch (IOException | IllegalAccessException e) {
            throw new IllegalStateException("Porthole cannot run with this jackson-annotations. Use 2.21 or later.", e);
        }
    }

    /** The class file is written here, since one in our jar could hide the real class from the user's application. */
    private static byte[] emptyAnnotation(String name) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(52); // Java 8
        out.writeShort(7); // Three classes follow, each as a name and a reference to it.
        int index = 1;
        for (String type : List.of(name, "java/lang/Object", "java/lang/annotation/Annotation")) {
            out.writeByte(1);
            out.writeUTF(type);
            out.writeByte(7);
            out.writeShort(index);
            index += 2;
        }
        // Public annotation; this class; its superclass; one interface; no fields, methods or attributes.
        for (int value : new int[] {0x2601, 2, 4, 1, 6, 0, 0, 0}) {
            out.writeShort(value);
        }
        return bytes.toByteArray();
    }
}
