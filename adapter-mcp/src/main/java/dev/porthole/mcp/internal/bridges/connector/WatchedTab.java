package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.Page;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.Tab;
import java.util.function.Function;

/** A tab of any session, with the number by which all clients know it. */
record WatchedTab(int number, TabId id, WatchedSession session) {
    <T> T use(Function<Page, T> work) {
        return session.use(browser -> work.apply(browser.page(id)));
    }

    Tab describe() {
        return session.use(browser -> browser.execute(new DescribeTab(id)));
    }
}
