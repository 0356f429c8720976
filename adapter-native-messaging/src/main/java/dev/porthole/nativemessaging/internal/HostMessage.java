package dev.porthole.nativemessaging.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * One frame between host and extension. A client's message travels as a string, so nothing that a client sends can
 * make a frame invalid, which would close the port for all. Only the streaming parser is used, for a quick start.
 *
 * @param channel the client that it is from or for
 * @param type {@code open}, {@code part}, {@code message} (the last part), {@code close}, {@code failed} or {@code end}
 */
record HostMessage(int channel, String type, String text) {
    /** Chrome takes 1 MiB in a frame, and a character takes at most six bytes once escaped. */
    private static final int PART_LENGTH = 170_000;

    private static final JsonFactory JSON = new JsonFactory();

    static List<HostMessage> split(int channel, String message) {
        var parts = new ArrayList<HostMessage>();
        int start = 0;
        while (message.length() - start > PART_LENGTH) {
            int end = start + PART_LENGTH;
            end -= Character.isHighSurrogate(message.charAt(end - 1)) ? 1 : 0;
            parts.add(new HostMessage(channel, "part", message.substring(start, end)));
            start = end;
        }
        parts.add(new HostMessage(channel, "message", message.substring(start)));
        return parts;
    }

    static HostMessage parse(byte[] frame) throws IOException {
        int channel = 0;
        String type = "";
        String text = "";
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), frame)) {
            json.nextToken();
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                json.nextToken();
                switch (name) {
                    case "channel" -> channel = json.getIntValue();
                    case "type" -> type = json.getValueAsString("");
                    case "text" -> text = json.getValueAsString("");
                    default -> json.skipChildren();
                }
            }
        } catch (JacksonException e) {
            throw new IOException("The browser sent a frame that is no envelope", e);
        }
        return new HostMessage(channel, type, text);
    }

    byte[] toFrame() {
        var frame = new ByteArrayOutputStream(text.length() + text.length() / 4 + 64);
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), frame)) {
            json.writeStartObject();
            json.writeNumberProperty("channel", channel);
            json.writeStringProperty("type", type);
            json.writeStringProperty("text", text);
            json.writeEndObject();
        }
        return frame.toByteArray();
    }
}
