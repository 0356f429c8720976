package dev.porthole.shared;

import dev.porthole.Text;
import dev.porthole.port.Bytes;
import java.util.Optional;
import java.util.regex.Pattern;

/** A user and password for HTTP's Basic scheme. */
public record BasicLogin(String user, Text password) {
    private static final Pattern IN_URL = Pattern.compile("^\\w+://([^/?#:]*:[^/?#]*)@");

    /** Reads {@code user:password}. Without a colon, the password is empty. */
    public static BasicLogin parse(String login) {
        String[] parts = login.split(":", 2);
        return new BasicLogin(parts[0], Text.secret(parts.length == 2 ? parts[1] : ""));
    }

    /** The {@code user:password@} of a URL as it is spelled there, with its percent escapes. */
    public static Optional<BasicLogin> spelledIn(String url) {
        return IN_URL.matcher(url).results().findFirst().map(login -> parse(login.group(1)));
    }

    /** Returns {@code user:password}. */
    public String reveal() {
        return user + ":" + password.reveal();
    }

    /** What follows {@code Basic} in the header. */
    public String token() {
        return Bytes.utf8(reveal()).toBase64();
    }

    /** The value of an {@code Authorization} or {@code Proxy-Authorization} header. */
    public String header() {
        return "Basic " + token();
    }
}
