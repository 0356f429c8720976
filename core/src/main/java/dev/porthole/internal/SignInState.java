package dev.porthole.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises saved cookies and web storage by a file's content, whichever program saved them. */
public final class SignInState {
    private static final int OPENING = 4096;
    private static final int LARGEST = 64 << 20;
    private static final Pattern JSON = Pattern.compile("\\s*+[{\\[]");
    private static final Pattern COOKIE_JAR = Pattern.compile("# (Netscape )?HTTP Cookie File");
    private static final Pattern KEY =
            Pattern.compile("\"(cookies|origins|localStorage|sessionStorage|domain|value|httpOnly)\"\\s*+:");

    /** Keys that together mark our format, Playwright's, or a list of cookies as Selenium and Puppeteer give it. */
    private static final List<Set<String>> FORMATS = List.of(
            Set.of("cookies", "origins"),
            Set.of("origins", "localStorage"),
            Set.of("origins", "sessionStorage"),
            Set.of("cookies", "domain", "value"),
            Set.of("httpOnly", "domain", "value"));

    private SignInState() {}

    public static boolean isIn(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String opening = ascii(in.readNBytes(OPENING));
            if (!JSON.matcher(opening).lookingAt()) {
                return COOKIE_JAR.matcher(opening).lookingAt();
            }
            Set<String> keys = KEY.matcher(opening + ascii(in.readNBytes(LARGEST)))
                    .results()
                    .map(key -> key.group(1))
                    .collect(Collectors.toSet());
            return FORMATS.stream().anyMatch(keys::containsAll);
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot read " + file + ". Check its permissions.", e);
        }
    }

    /** Without the other bytes, UTF-8 and UTF-16 read alike, with a byte-order mark or not. */
    private static String ascii(byte[] bytes) {
        return new String(bytes, ISO_8859_1).replaceAll("[^\\x01-\\x7F]", "");
    }
}
