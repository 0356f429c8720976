package dev.porthole.report.internal.format;

import dev.porthole.shared.Attachment;

/**
 * A file inside the report.
 *
 * @param data its content in Base64
 */
public record Media(String name, String mediaType, String data) {
    public static Media of(Attachment attachment) {
        return new Media(
                attachment.name(), attachment.mediaType(), attachment.content().toBase64());
    }
}
