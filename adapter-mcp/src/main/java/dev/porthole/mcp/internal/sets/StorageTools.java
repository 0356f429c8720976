package dev.porthole.mcp.internal.sets;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.WebStorage;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.StorageArea;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The set {@code storage}. */
public final class StorageTools {
    private static final Param<String> COOKIE_ACTION = Param.choice("action", "list", "set", "delete");
    private static final Param<String> NAME = Param.text("name").optional().about("To delete all, leave it out.");
    private static final Param<String> VALUE = Param.scalar("value").optional();
    private static final Param<String> DOMAIN = Param.text("domain").optional().about("The page's host if not sent.");
    private static final Param<String> COOKIE_PATH = Param.text("path").optional();
    private static final Param<Boolean> HTTP_ONLY = Param.flag("httpOnly");
    private static final Param<Boolean> SECURE = Param.flag("secure");
    private static final Param<String> STORAGE_ACTION = Param.choice("action", "list", "set", "delete");
    private static final Param<StorageArea> AREA =
            Param.choice("area", StorageArea.class).optional().about("local if not sent.");
    private static final Param<String> KEY = Param.text("key").optional().about("To delete all, leave it out.");
    private static final Param<String> STATE_ACTION = Param.choice("action", "save", "load");

    private StorageTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "browser_cookies",
                        "List, set or delete cookies.",
                        StorageTools::cookies,
                        COOKIE_ACTION,
                        NAME,
                        VALUE,
                        DOMAIN,
                        COOKIE_PATH,
                        HTTP_ONLY,
                        SECURE),
                Tool.acts(
                        "browser_storage",
                        "List, set or delete the page's local or session storage.",
                        StorageTools::storage,
                        STORAGE_ACTION,
                        AREA,
                        KEY,
                        VALUE),
                Tool.acts(
                        "browser_state",
                        "Save the signed-in state (cookies and storage) to a JSON file, or load one.",
                        StorageTools::state,
                        STATE_ACTION,
                        CommonParams.PATH));
    }

    private static ToolResult cookies(Agent agent, Arguments given) {
        Browser browser = agent.browser();
        switch (given.get(COOKIE_ACTION)) {
            case "set" ->
                browser.setCookies(Cookie.of(
                                given.get(NAME),
                                given.get(VALUE),
                                given.find(DOMAIN).orElseGet(() -> hostOf(agent.page())))
                        .withPath(given.find(COOKIE_PATH).orElse("/"))
                        .withHttpOnly(given.isOn(HTTP_ONLY))
                        .withSecure(given.isOn(SECURE)));
            case "delete" -> given.find(NAME).ifPresentOrElse(browser::deleteCookie, browser::deleteCookies);
            default -> {
                return ToolResult.of(UntrustedText.listed(
                        browser.cookies().stream()
                                .map(cookie -> agent.mask(cookie.name() + "=" + cookie.value()) + "; domain="
                                        + cookie.domain() + "; path=" + cookie.path())
                                .toList(),
                        "There are no cookies."));
            }
        }
        return ToolResult.of("Done.");
    }

    private static String hostOf(Page page) {
        Matcher host = Pattern.compile("https?://(\\[[^]]*]|[^/:?#]+)").matcher(page.url());
        if (!host.lookingAt()) {
            throw Arguments.refusal("The tab shows no site. Send \"domain\", or navigate first.");
        }
        return host.group(1);
    }

    private static ToolResult storage(Agent agent, Arguments given) {
        WebStorage storage = agent.page().storage(given.find(AREA).orElse(StorageArea.LOCAL));
        switch (given.get(STORAGE_ACTION)) {
            case "set" -> storage.set(given.get(KEY), given.get(VALUE));
            case "delete" -> given.find(KEY).ifPresentOrElse(storage::remove, storage::clear);
            default -> {
                return ToolResult.of(UntrustedText.listed(
                        new TreeMap<>(storage.items())
                                .entrySet().stream()
                                        .map(item -> agent.mask(item.getKey() + "=" + item.getValue()))
                                        .toList(),
                        "Nothing is stored."));
            }
        }
        return ToolResult.of("Done.");
    }

    private static ToolResult state(Agent agent, Arguments given) {
        Path file = agent.workspace().inside(given.get(CommonParams.PATH));
        if (given.get(STATE_ACTION).equals("load")) {
            agent.browser().loadState(file);
            return ToolResult.of("Loaded. Navigate or reload to use it.");
        }
        return ToolResult.of(agent.savedFiles().write(file, agent.browser()::saveState));
    }
}
