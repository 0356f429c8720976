package dev.porthole.extension.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.port.Bytes;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The secret that the user's own browser was paired with, in a file that only this user can read. */
public final class Pairing {
    private static final int FORMAT = 1;
    private static final int USUAL_PORT = 8765;

    private Pairing() {}

    public static Path file(Settings settings) {
        return settings.find(Settings.PAIRING_FILE)
                .orElseGet(() -> Platform.current().configurationRoot().resolve("porthole/pairing.json"));
    }

    /** Reads the secret, or says how to pair. */
    public static Secret load(Settings settings) {
        Path file = file(settings);
        if (!Files.exists(file)) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER, "No browser is paired with Porthole yet. Run once: porthole pair");
        }
        try {
            JsonNode stored = Json.MAPPER.readTree(file);
            String hex = stored.path("secret").asString("");
            if (stored.path("format").asInt(0) == FORMAT && hex.matches("[0-9a-f]{32}")) {
                return new Secret(hex);
            }
            throw unreadable(file);
        } catch (JacksonException mayQuoteTheSecret) {
            throw unreadable(file);
        }
    }

    /** Stores a new secret. Browsers that were paired with an earlier one must be paired again. */
    public static Secret renew(Settings settings) {
        Secret secret = Secret.random();
        String json = Json.object().put("format", FORMAT).put("secret", secret.reveal()) + "\n";
        Bytes.utf8(json).savePrivatelyTo(file(settings));
        return secret;
    }

    /** What the user pastes into the extension's popup. */
    public static String code(Secret secret, int port) {
        return inGroups(secret) + (port == USUAL_PORT ? "" : "@" + port);
    }

    /** The same for a browser on another machine, which reaches this one by that name or address. */
    public static String code(Secret secret, String host, int port) {
        return inGroups(secret) + "@" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":"
                + port;
    }

    private static String inGroups(Secret secret) {
        return secret.reveal().replaceAll("(.{4})(?!$)", "$1-");
    }

    private static PortholeException unreadable(Path file) {
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                "The pairing in " + file + " is damaged, or is from a newer Porthole. Run: porthole pair --renew");
    }
}
