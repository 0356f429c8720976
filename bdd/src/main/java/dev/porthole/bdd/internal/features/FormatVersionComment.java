package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The version of a feature file, and so of its flows: {@code # porthole-format: 1} among the comments at its top. It is
 * a comment so that other tools still read the file. A file without one is of version 1.
 */
final class FormatVersionComment {
    private static final String VERSION = "1";
    private static final Pattern LINE = Pattern.compile("(?i)#\\h*porthole-format\\h*:\\h*(.*)");

    private FormatVersionComment() {}

    static void refuseUnknown(Path file, String source) {
        List<String> header = source.lines()
                .map(String::strip)
                .takeWhile(line -> line.isEmpty() || line.startsWith("#"))
                .toList();
        for (int i = 0; i < header.size(); i++) {
            Matcher format = LINE.matcher(header.get(i));
            if (format.matches() && !format.group(1).equals(VERSION)) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "%s:%d: this Porthole reads format %s, not \"%s\". Upgrade Porthole, or correct the line."
                                .formatted(FeatureLocation.show(file), i + 1, VERSION, format.group(1)));
            }
        }
    }
}
