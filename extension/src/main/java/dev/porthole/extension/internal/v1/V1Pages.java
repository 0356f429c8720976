package dev.porthole.extension.internal.v1;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.ScriptResult;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.Reload;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What concerns a page as a whole: going to it, picturing it, running a script in it. */
record V1Pages(V1Tabs tabs) {
    private static final Pattern FUNCTION = Pattern.compile("\\s*(async\\s*)?(function\\b|(\\([^()]*\\)|\\w+)\\s*=>)");

    Navigated navigate(Navigate command, Deadline deadline) {
        ObjectNode params = object().put("url", command.url());
        return arrive(command.tab(), "navigate", params, ErrorCode.NAVIGATION_FAILED, deadline);
    }

    Navigated reload(Reload command, Deadline deadline) {
        ObjectNode params = object().put("bypassCache", command.options().isOn(Reload.BYPASS_CACHE));
        return arrive(command.tab(), "reload", params, ErrorCode.NAVIGATION_FAILED, deadline);
    }

    Navigated travel(TabId tab, String command, Deadline deadline) {
        return arrive(tab, command, object(), ErrorCode.NO_HISTORY, deadline);
    }

    Bytes screenshot(Screenshot command, Deadline deadline) {
        requireWholePage(command.target(), "Screenshot of an element");
        Optional<Integer> quality = command.options().get(Screenshot.JPEG_QUALITY);
        // Version 1 pictures a window, so the tab must be the one in front.
        tabs.call(command.tab(), "activate", object(), deadline);
        ObjectNode params = object().put("format", quality.isPresent() ? "jpeg" : "png")
                .put("quality", quality.orElse(100))
                .set("windowId", tabs.state(command.tab(), deadline).path("windowId"));
        String dataUrl = tabs.call(command.tab(), "captureScreenshot", params, deadline)
                .path("dataUrl")
                .asString("");
        return Bytes.fromBase64(dataUrl.substring(dataUrl.indexOf(',') + 1));
    }

    ScriptResult evaluate(Evaluate command, Deadline deadline) {
        requireWholePage(command.target(), "Evaluate on an element");
        List<?> arguments = command.options().get(Evaluate.ARGUMENTS).orElse(List.of());
        String script = FUNCTION.matcher(command.script()).lookingAt()
                ? "return (" + command.script() + "\n)(..." + Json.MAPPER.writeValueAsString(arguments) + ");"
                : command.script();
        ObjectNode params = object().put("script", script)
                .put("world", command.options().isOn(Evaluate.ISOLATED) ? "ISOLATED" : "MAIN");
        JsonNode value = call(command.tab(), "executeScript", params, ErrorCode.SCRIPT_FAILED, deadline);
        return new ScriptResult(value.isMissingNode() ? null : JsonMappers.bind(Json.MAPPER, value, Object.class));
    }

    static PortholeException unsupported(String what) {
        return new PortholeException(Problem.of(ErrorCode.UNSUPPORTED).with(Problem.CAPABILITY, new Capability(what)));
    }

    private static void requireWholePage(Query target, String otherwise) {
        if (!target.isPage()) {
            throw unsupported(otherwise);
        }
    }

    /** Version 1 tells no status, so it is always 0. */
    private Navigated arrive(TabId tab, String command, ObjectNode params, ErrorCode onError, Deadline deadline) {
        call(tab, command, params, onError, deadline);
        return new Navigated(tabs.loaded(tab, deadline).path("url").asString(""), 0);
    }

    private JsonNode call(TabId tab, String command, ObjectNode params, ErrorCode onError, Deadline deadline) {
        try {
            return tabs.call(tab, command, params, deadline);
        } catch (PortholeException e) {
            throw e.code() == ErrorCode.BROWSER_ERROR
                    ? new PortholeException(
                            onError, e.problem().get(Problem.REASON).orElse(""))
                    : e;
        }
    }
}
