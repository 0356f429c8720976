package dev.porthole.shared;

import dev.porthole.port.Bytes;
import dev.porthole.port.Problem;
import java.util.List;

/**
 * A file that explains a step, such as the difference between two pictures. The report shows it.
 *
 * @param name what a reader sees
 * @param mediaType such as {@code image/png} or {@code text/plain}
 */
public record Attachment(String name, String mediaType, Bytes content) {
    /** The files that explain a failure. */
    public static final Problem.Detail<List<Attachment>> OF_PROBLEM = Problem.Detail.named("attachments");
}
