package dev.porthole.mcp.internal.bridges;

import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.port.Options;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.OpenTab;
import java.util.Optional;

/** Which tab a call of another server's tool means. */
public final class TabArgument {
    public static final Param<Integer> TAB_ID =
            Param.whole("tabId", 0, Integer.MAX_VALUE).optional().about("The current tab if not sent.");

    private TabArgument() {}

    public static Optional<TabId> named(Agent agent, Arguments given) {
        return given.find(TAB_ID).map(number -> agent.session().numbers().tab(number));
    }

    /** The named tab, left where it is; or else the current one. */
    public static Page page(Agent agent, Arguments given) {
        return named(agent, given).map(agent.browser()::page).orElseGet(agent::page);
    }

    /** Makes the named tab the current one. One that is so already is not raised again over what the user looks at. */
    public static void follow(Agent agent, Arguments given) {
        Optional<TabId> named = named(agent, given);
        if (named.isEmpty()) {
            agent.sessionInTab();
        } else if (!named.equals(agent.session().numbers().current())) {
            agent.browser().page(named.get()).activate();
        }
    }

    /** Opens a tab. If its address is refused or does not load, the client gets no id, and so no tab is left behind. */
    public static Page open(Agent agent, Optional<String> url, Options<OpenTab> options) {
        Optional<TabId> before = agent.session().numbers().current();
        Page page = agent.browser().newPage(options);
        try {
            url.ifPresent(typed -> page.open(address(agent, typed)));
            return page;
        } catch (PortholeException failure) {
            page.close();
            before.ifPresent(tab -> agent.browser().page(tab).activate());
            throw failure;
        }
    }

    /** Other servers take a bare host, such as example.org, for an https address. With a base URL it is a path. */
    public static String address(Agent agent, String typed) {
        boolean bareHost = agent.settings().find(Settings.BASE_URL).isEmpty()
                && typed.strip().matches("(?s)[\\p{L}\\d-][\\p{L}\\d.-]*\\.\\p{L}+([/?#].*)?");
        return bareHost ? "https://" + typed.strip() : typed;
    }
}
