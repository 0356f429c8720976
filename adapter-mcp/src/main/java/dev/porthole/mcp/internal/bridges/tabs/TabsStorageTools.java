package dev.porthole.mcp.internal.bridges.tabs;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;
import static dev.porthole.mcp.internal.bridges.TabArgument.TAB_ID;

import dev.porthole.Browser;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tools of the set {@code tabs} for cookies and local storage. */
final class TabsStorageTools {
    private static final Pattern HOST = Pattern.compile("(?i)https?://(?:[^/?#]*@)?(\\[[^]]*]|[^/:?#]+)");

    private static final Param<String> URL = Param.text("url");
    private static final Param<String> NAME = Param.text("name");
    private static final Param<String> VALUE = Param.scalar("value");
    private static final Param<String> DOMAIN = Param.text("domain").optional().about("With its subdomains.");
    private static final Param<String> PATH = Param.text("path").optional();
    private static final Param<Boolean> SECURE = Param.flag("secure");
    private static final Param<Boolean> HTTP_ONLY = Param.flag("httpOnly");
    private static final Param<Double> EXPIRY =
            Param.number("expirationDate", 0, 253_402_300_799.0).optional().about("Seconds since 1970.");
    private static final Param<String> KEY = Param.text("key");

    private TabsStorageTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "browser_get_cookies",
                        "List cookies.",
                        TabsStorageTools::cookies,
                        URL.optional(),
                        DOMAIN,
                        NAME.optional(),
                        TAB_ID.unlisted()),
                Tool.acts(
                        "browser_set_cookie",
                        "Set a cookie.",
                        TabsStorageTools::setCookie,
                        URL,
                        NAME,
                        VALUE,
                        DOMAIN,
                        PATH,
                        SECURE,
                        HTTP_ONLY,
                        EXPIRY,
                        TAB_ID.unlisted()),
                Tool.acts(
                        "browser_delete_cookie",
                        "Delete a cookie.",
                        TabsStorageTools::deleteCookie,
                        URL,
                        NAME,
                        TAB_ID.unlisted()),
                Tool.reads(
                        "browser_get_local_storage",
                        "Read one item of the page's local storage, or all.",
                        TabsStorageTools::storage,
                        TAB_ID,
                        KEY.optional()),
                Tool.acts(
                        "browser_set_local_storage",
                        "Set an item of the page's local storage.",
                        TabsTools.onTab((page, given) -> page.localStorage().set(given.get(KEY), given.get(VALUE))),
                        TAB_ID,
                        KEY,
                        VALUE),
                Tool.acts(
                        "browser_clear_local_storage",
                        "Empty the page's local storage.",
                        TabsTools.onTab((page, given) -> page.localStorage().clear()),
                        TAB_ID));
    }

    /** Clients in some languages send an empty string for what they leave out. */
    private static Optional<String> filled(Arguments given, Param<String> param) {
        return given.find(param).filter(text -> !text.isEmpty());
    }

    private static ToolResult cookies(Agent agent, Arguments given) {
        Browser browser = agent.browser();
        String name = given.find(NAME).orElse("");
        String domain = filled(given, DOMAIN).map(TabsStorageTools::dotted).orElse("");
        List<Cookie> cookies = filled(given, URL).map(browser::cookies).orElseGet(browser::cookies);
        return JsonReply.of(object(
                "cookies",
                cookies.stream()
                        .filter(cookie -> name.isEmpty() || cookie.name().equals(name))
                        .filter(cookie -> dotted(cookie.domain()).endsWith(domain))
                        .map(TabsStorageTools::describe)
                        .toList()));
    }

    private static String dotted(String domain) {
        return (domain.startsWith(".") ? "" : ".") + domain.toLowerCase(Locale.ROOT);
    }

    private static ToolResult setCookie(Agent agent, Arguments given) {
        Matcher site = HOST.matcher(agent.browser().resolve(given.get(URL)));
        if (!site.lookingAt()) {
            throw Arguments.refusal("Send \"url\" as an http or https address.");
        }
        String host = site.group(1).toLowerCase(Locale.ROOT);
        Optional<String> domain = filled(given, DOMAIN).map(TabsStorageTools::dotted);
        if (!dotted(host).endsWith(domain.orElse(""))) {
            throw Arguments.refusal("\"domain\" must be the host of \"url\", or a domain above it.");
        }
        // An IP address or a name without a dot has no subdomains to share a cookie with.
        String scope = domain.filter(unused -> host.matches(".*\\.\\D[^.]*")).orElse(host);
        Cookie plain = Cookie.of(given.get(NAME), given.get(VALUE), scope)
                .withPath(filled(given, PATH).orElse("/"))
                .withSecure(given.isOn(SECURE))
                .withHttpOnly(given.isOn(HTTP_ONLY));
        Cookie cookie = given.find(EXPIRY)
                .map(seconds -> plain.withExpiry(Instant.ofEpochMilli(Math.round(seconds * 1_000))))
                .orElse(plain);
        agent.browser().setCookies(cookie);
        return JsonReply.of(object("cookie", describe(cookie)));
    }

    private static ToolResult deleteCookie(Agent agent, Arguments given) {
        Browser browser = agent.browser();
        browser.execute(new DeleteCookies(
                browser.id(),
                DeleteCookies.NAME.is(given.get(NAME)).with(DeleteCookies.URL, browser.resolve(given.get(URL)))));
        return JsonReply.success();
    }

    private static Object describe(Cookie cookie) {
        Instant expires = cookie.expires();
        var described = object(
                "name", cookie.name(),
                "value", cookie.value(),
                "domain", cookie.domain(),
                "path", cookie.path(),
                "secure", cookie.secure(),
                "httpOnly", cookie.httpOnly(),
                "sameSite",
                        cookie.sameSite() == Cookie.SameSite.NONE
                                ? "no_restriction"
                                : cookie.sameSite().name().toLowerCase(Locale.ROOT),
                "hostOnly", !cookie.domain().startsWith("."),
                "session", expires == null);
        if (expires != null) {
            described.put("expirationDate", expires.getEpochSecond());
        }
        return described;
    }

    private static ToolResult storage(Agent agent, Arguments given) {
        Map<String, String> items =
                new TreeMap<>(TabArgument.page(agent, given).localStorage().items());
        filled(given, KEY).ifPresent(key -> items.keySet().retainAll(Set.of(key)));
        return JsonReply.of(object("storage", items));
    }
}
