package dev.porthole.mcp.internal.protocol;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.shared.StepReference;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.SavedFiles;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a client can read besides calling tools, as the protocol's plain data. */
final class Resources {
    private static final String STEPS = "porthole://steps";
    private static final String SNAPSHOT = "porthole://snapshot";
    private static final String LOGS = "porthole://logs";
    private static final long LARGEST_FILE = 20 << 20;

    static final List<Map<String, String>> FIXED = List.of(
            resource(
                    STEPS,
                    "steps",
                    "Every sentence that browser_steps understands, with the project's steps and flows."),
            resource(SNAPSHOT, "snapshot", "The current tab's accessibility snapshot."),
            resource(LOGS, "logs", "The session's console messages, page errors and requests."));

    static final Map<String, String> FILES = Map.of(
            "uriTemplate",
            SavedFiles.URI_PREFIX + "{name}",
            "name",
            "files",
            "description",
            "A captured PDF, video or download.");

    private Resources() {}

    private static Map<String, String> resource(String uri, String name, String description) {
        return Map.of("uri", uri, "name", name, "description", description, "mimeType", "text/plain");
    }

    static boolean exists(String uri) {
        return uri.startsWith(SavedFiles.URI_PREFIX)
                || Set.of(STEPS, SNAPSHOT, LOGS).contains(uri);
    }

    static boolean needsSession(String uri) {
        return !uri.equals(STEPS);
    }

    static Map<String, Object> read(Agent agent, String uri) {
        return switch (uri) {
            case STEPS -> text(uri, StepReference.text("", agent.project()));
            case SNAPSHOT -> text(uri, agent.session().view());
            case LOGS -> text(uri, agent.session().log(event -> true, "Nothing was logged."));
            default -> file(agent, uri);
        };
    }

    private static Map<String, Object> text(String uri, String text) {
        return Map.of(
                "contents",
                List.of(Map.of("uri", uri, "mimeType", "text/plain", "text", UntrustedText.wellFormed(text))));
    }

    private static Map<String, Object> file(Agent agent, String uri) {
        SavedFiles.Capture capture = agent.savedFiles()
                .find(uri.substring(SavedFiles.URI_PREFIX.length()))
                .orElseThrow(() -> Arguments.refusal("This session has captured no " + uri + "."));
        try {
            if (Files.size(capture.file()) > LARGEST_FILE) {
                throw new PortholeException(
                        ErrorCode.LIMIT_EXCEEDED,
                        "A resource may have 20 MiB. Read this one from " + capture.file() + ".");
            }
            String blob = Base64.getEncoder().encodeToString(Files.readAllBytes(capture.file()));
            return Map.of("contents", List.of(Map.of("uri", uri, "mimeType", capture.mediaType(), "blob", blob)));
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot read " + capture.file() + " any more.", e);
        }
    }
}
