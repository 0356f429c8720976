package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The media types of the files that a site is made of. */
public final class MediaTypes {
    private static final Map<String, String> BY_EXTENSION = Map.ofEntries(
            Map.entry("html", "text/html"),
            Map.entry("htm", "text/html"),
            Map.entry("css", "text/css"),
            Map.entry("js", "text/javascript"),
            Map.entry("mjs", "text/javascript"),
            Map.entry("javascript", "text/javascript"),
            Map.entry("txt", "text/plain"),
            Map.entry("csv", "text/csv"),
            Map.entry("json", "application/json"),
            Map.entry("map", "application/json"),
            Map.entry("webmanifest", "application/manifest+json"),
            Map.entry("xml", "application/xml"),
            Map.entry("xhtml", "application/xhtml+xml"),
            Map.entry("wasm", "application/wasm"),
            Map.entry("svg", "image/svg+xml"),
            Map.entry("ico", "image/x-icon"),
            Map.entry("webp", "image/webp"),
            Map.entry("avif", "image/avif"),
            Map.entry("woff", "font/woff"),
            Map.entry("woff2", "font/woff2"),
            Map.entry("ttf", "font/ttf"),
            Map.entry("webm", "video/webm"));

    private MediaTypes() {}

    public static Optional<String> of(String extension) {
        String known = BY_EXTENSION.get(extension.toLowerCase(Locale.ROOT));
        return Optional.ofNullable(known != null ? known : URLConnection.guessContentTypeFromName("file." + extension));
    }

    public static String of(Path file) {
        String name = String.valueOf(file.getFileName());
        return of(name.substring(name.lastIndexOf('.') + 1)).orElse("application/octet-stream");
    }

    /** Says UTF-8 for text that is, and so leaves a page in another encoding to its own meta tag. */
    public static String of(Path file, byte[] content) {
        String type = of(file);
        return type.startsWith("text/") && isUtf8(content) ? type + "; charset=utf-8" : type;
    }

    private static boolean isUtf8(byte[] content) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(content));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
