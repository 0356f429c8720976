package dev.porthole.mcp.internal.sets;

import dev.porthole.Browser;
import dev.porthole.Text;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Device;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.Geolocation;
import dev.porthole.port.emulation.Permission;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Response;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.UrlPattern;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The set {@code network}: what stands between a page and the world. */
public final class NetworkTools {
    private static final Param<UrlPattern> PATTERN =
            Param.text("pattern").map(UrlPattern::new).about("A glob such as **/api/orders.");
    private static final Param<Integer> STATUS = Param.whole("status", 200, 599).optional();
    private static final Param<String> BODY = Param.text("body").optional();
    private static final Param<String> CONTENT_TYPE =
            Param.text("contentType").optional().about("application/json if not sent.");
    private static final Param<Boolean> FAIL = Param.flag("fail").about("Break the request instead.");
    private static final Param<Boolean> OFFLINE = Param.flag("offline").needed();
    private static final Param<String> ORIGIN = Param.text("origin");
    private static final Param<String> USER = Param.text("user");
    private static final Param<String> PASSWORD = Param.text("password");
    private static final Param<Boolean> WITH_BODY = Param.flag("body");
    private static final Param<Device> DEVICE = Param.choice(
                    "device", Stream.of(Device.values()).map(Device::toString).toArray(String[]::new))
            .map(Device::named)
            .optional();
    private static final Param<String> LOCALE = Param.text("locale").optional();
    private static final Param<String> ZONE = Param.text("timeZone").optional();
    private static final Param<String> AGENT = Param.text("userAgent").optional();
    private static final Param<ColorScheme> SCHEME =
            Param.choice("colorScheme", ColorScheme.class).optional();
    private static final Param<Double> LATITUDE =
            Param.number("latitude", -90, 90).optional();
    private static final Param<Double> LONGITUDE =
            Param.number("longitude", -180, 180).optional();
    private static final Param<List<Permission>> PERMISSIONS =
            Param.choice("permissions", Permission.class).list().optional().about("Exactly these are granted.");

    private NetworkTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.moves(
                        "browser_route",
                        "Answer or break matching requests, without asking the server.",
                        NetworkTools::route,
                        PATTERN,
                        STATUS,
                        BODY,
                        CONTENT_TYPE,
                        FAIL),
                Tool.moves(
                        "browser_unroute", "Remove every route.", (agent, given) -> done(agent, Browser::clearStubs)),
                Tool.moves(
                        "browser_set_offline",
                        "Go offline, or back online.",
                        (agent, given) -> done(agent, browser -> browser.setOffline(given.get(OFFLINE))),
                        OFFLINE),
                Tool.moves(
                        "browser_authenticate",
                        "Give HTTP basic credentials for one origin.",
                        (agent, given) -> done(
                                agent,
                                browser ->
                                        browser.authenticate(given.get(ORIGIN), given.get(USER), given.get(PASSWORD))),
                        ORIGIN,
                        USER,
                        PASSWORD),
                Tool.reads(
                        "browser_response",
                        "The status and headers, and if asked the body, of the page's response.",
                        NetworkTools::response,
                        WITH_BODY),
                Tool.moves(
                        "browser_emulate",
                        "Set the device, language, place or permissions. Reload for the page to see all of it.",
                        NetworkTools::emulate,
                        DEVICE,
                        LOCALE,
                        ZONE,
                        AGENT,
                        SCHEME,
                        LATITUDE,
                        LONGITUDE,
                        PERMISSIONS));
    }

    private static ToolResult done(Agent agent, Consumer<Browser> change) {
        change.accept(agent.browser());
        return ToolResult.of("Done.");
    }

    private static ToolResult route(Agent agent, Arguments given) {
        String pattern = given.get(PATTERN).glob();
        if (given.isOn(FAIL)) {
            return done(agent, browser -> browser.failRequests(pattern));
        }
        Reply reply = given.find(BODY)
                .map(body -> Reply.text(given.find(CONTENT_TYPE).orElse("application/json"), body))
                .orElse(Reply.status(200));
        return done(
                agent,
                browser -> browser.stub(
                        pattern, reply.withStatus(given.find(STATUS).orElse(200))));
    }

    private static ToolResult response(Agent agent, Arguments given) {
        Response response = agent.browser()
                .execute(new ReadResponse(agent.page().id(), given.add(Options.none(), ReadResponse.BODY, WITH_BODY)));
        var text = new StringBuilder(response.status() + " " + response.url() + "\n");
        // Cookies have a tool and a policy of their own.
        new TreeMap<>(response.headers())
                .forEach((name, value) ->
                        text.append(name + ": " + (name.equals("set-cookie") ? Text.MASK : value) + "\n"));
        return ToolResult.of(UntrustedText.fenced(
                "text",
                UntrustedText.cut(agent.mask(text + "\n" + response.body()).strip(), UntrustedText.CAP)));
    }

    private static ToolResult emulate(Agent agent, Arguments given) {
        Options<Emulate> options = given.find(DEVICE).map(Device::options).orElse(Options.none());
        options = given.add(given.add(options, Emulate.LOCALE, LOCALE), Emulate.TIME_ZONE, ZONE);
        options = given.add(given.add(options, Emulate.USER_AGENT, AGENT), Emulate.COLOR_SCHEME, SCHEME);
        if (given.find(LATITUDE).isPresent() || given.find(LONGITUDE).isPresent()) {
            options = options.with(Emulate.GEOLOCATION, new Geolocation(given.get(LATITUDE), given.get(LONGITUDE)));
        }
        if (!options.keys().isEmpty()) {
            agent.browser().emulate(options);
        }
        return done(
                agent,
                browser -> given.find(PERMISSIONS)
                        .ifPresent(granted -> browser.grant(granted.toArray(Permission[]::new))));
    }
}
