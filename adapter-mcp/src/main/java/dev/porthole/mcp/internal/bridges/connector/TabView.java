package dev.porthole.mcp.internal.bridges.connector;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.mcp.internal.agent.SavedFiles;
import dev.porthole.port.Bytes;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What can be asked of one tab. Nothing that it gives holds a secret. */
record TabView(WatchedTab tab, OutputSanitizer out, Optional<Path> screenshots) {
    /** A screenshot, and the file that it was saved in. */
    record Shot(Path file, Bytes png) {
        Map<String, Object> place() {
            return object("path", file.toString(), "filename", String.valueOf(file.getFileName()));
        }
    }

    Map<String, Object> info() {
        Tab now = tab.describe();
        return object("tabId", tab.number(), "url", out.whole(now.url()), "title", out.cut(now.title()));
    }

    Map<String, Object> refresh() {
        var unused = tab.use(Page::reload);
        return info();
    }

    /** Saves it where the settings say, or else with the workspace's captures. */
    Shot screenshot(Workspace workspace) {
        Path directory = screenshots
                .map(workspace::resolve)
                .orElseGet(() -> workspace.writable(workspace.out().resolve("captures")));
        Bytes png = tab.use(Page::screenshot);
        Path file = directory.resolve("screenshot-" + SavedFiles.uniqueName() + ".png");
        png.savePrivatelyTo(file);
        return new Shot(file, png);
    }

    /** Cookies come without their values, and only if the policy lets them be read. */
    Map<String, Object> storage() {
        return tab.use(page -> object(
                "localStorage", shown(page.localStorage().items()),
                "sessionStorage", shown(page.sessionStorage().items()),
                "cookies", cookiesOf(page)));
    }

    private Object cookiesOf(Page page) {
        try {
            return page.browser().cookies(page.url()).stream().map(this::shown).toList();
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.FORBIDDEN && failure.code() != ErrorCode.UNSUPPORTED) {
                throw failure;
            }
            return object("error", String.valueOf(failure.getMessage()));
        }
    }

    private Map<String, Object> shown(Cookie cookie) {
        Map<String, Object> shown = object("name", out.cut(cookie.name()), "value", Text.MASK);
        shown.putAll(object("domain", cookie.domain(), "path", cookie.path()));
        shown.putAll(object("httpOnly", cookie.httpOnly(), "secure", cookie.secure()));
        return shown;
    }

    private Map<String, String> shown(Map<String, String> items) {
        Map<String, String> shown = new TreeMap<>();
        items.forEach((key, value) -> shown.put(out.cut(key), Redaction.isSecret(key) ? Text.MASK : out.cut(value)));
        return shown;
    }
}
