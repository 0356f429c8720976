package dev.porthole.extension.internal.v1;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.port.storage.WriteStorage;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.Tab;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Cookies and local storage. They are the user's own, so nothing here clears them wholesale. */
record V1Storage(V1Connection connection, V1Tabs tabs) {
    List<Cookie> readCookies(ReadCookies command, Deadline deadline) {
        return addresses(command.session(), command.options().get(ReadCookies.URL), deadline).stream()
                .map(url -> connection.call("getCookies", object().put("url", url), deadline))
                .flatMap(reply -> reply.path("cookies").valueStream())
                .map(V1Storage::cookie)
                .distinct()
                .toList();
    }

    Ok setCookies(SetCookies command, Deadline deadline) {
        if (command.cookies().stream().anyMatch(cookie -> cookie.sameSite() != Cookie.SameSite.LAX)) {
            throw V1Pages.unsupported("a cookie's SameSite");
        }
        for (Cookie cookie : command.cookies()) {
            String host = cookie.domain().replaceFirst("^\\.", "");
            ObjectNode params = object().put("url", (cookie.secure() ? "https://" : "http://") + host + cookie.path())
                    .put("name", cookie.name())
                    .put("value", cookie.value())
                    .put("path", cookie.path())
                    .put("secure", cookie.secure())
                    .put("httpOnly", cookie.httpOnly());
            if (cookie.domain().startsWith(".")) {
                params.put("domain", cookie.domain());
            }
            if (cookie.expires() != null) {
                params.put("expirationDate", cookie.expires().getEpochSecond());
            }
            connection.call("setCookie", params, deadline);
        }
        return Ok.OK;
    }

    Ok deleteCookies(DeleteCookies command, Deadline deadline) {
        String name = command.options()
                .get(DeleteCookies.NAME)
                .orElseThrow(() -> V1Pages.unsupported("DeleteCookies without a name"));
        for (String url : addresses(command.session(), command.options().get(DeleteCookies.URL), deadline)) {
            connection.call("deleteCookie", object().put("url", url).put("name", name), deadline);
        }
        return Ok.OK;
    }

    Map<String, String> read(ReadStorage command, Deadline deadline) {
        requireLocal(command.area());
        var items = new HashMap<String, String>();
        tabs.call(command.tab(), "getLocalStorage", object().put("key", ""), deadline)
                .path("storage")
                .forEachEntry((key, value) -> items.put(key, value.asString("")));
        return Map.copyOf(items);
    }

    Ok write(WriteStorage command, Deadline deadline) {
        requireLocal(command.area());
        command.items()
                .forEach((key, value) -> tabs.call(
                        command.tab(),
                        "setLocalStorage",
                        object().put("key", key).put("value", value),
                        deadline));
        return Ok.OK;
    }

    /** With no address named, the sites of the session's own tabs. */
    private List<String> addresses(SessionId session, Optional<String> named, Deadline deadline) {
        return named.map(List::of)
                .orElseGet(() -> tabs.list(new ListTabs(session), deadline).stream()
                        .map(Tab::url)
                        .filter(url -> url.startsWith("http"))
                        .toList());
    }

    private static void requireLocal(StorageArea area) {
        if (area != StorageArea.LOCAL) {
            throw V1Pages.unsupported("session storage");
        }
    }

    private static Cookie cookie(JsonNode cookie) {
        JsonNode expiry = cookie.path("expirationDate");
        return new Cookie(
                cookie.path("name").asString(""),
                cookie.path("value").asString(""),
                cookie.path("domain").asString(""),
                cookie.path("path").asString("/"),
                expiry.isNumber() ? Instant.ofEpochSecond((long) expiry.asDouble()) : null,
                cookie.path("httpOnly").asBoolean(false),
                cookie.path("secure").asBoolean(false),
                switch (cookie.path("sameSite").asString("")) {
                    case "strict" -> Cookie.SameSite.STRICT;
                    case "no_restriction" -> Cookie.SameSite.NONE;
                    default -> Cookie.SameSite.LAX;
                });
    }
}
