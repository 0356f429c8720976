package dev.porthole.playwright.internal.session;

import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.Interruption;
import dev.porthole.playwright.internal.initscript.InitScriptTab;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.ResizeWindow;
import dev.porthole.port.tabs.Tab;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Opening, closing and describing tabs. */
record PlaywrightTabCommands(ContextSessions sessions) {
    private static final Duration TITLE_TIMEOUT = Duration.ofSeconds(2);

    Tab open(OpenTab command, Deadline deadline) {
        ContextSession session = sessions.of(command);
        CompletableFuture<PlaywrightTab> opening = session.tabs().open();
        PlaywrightTab tab;
        try {
            tab = DevToolsFutures.await(opening, deadline);
        } catch (PortholeException e) {
            Futures.then(opening, late -> late.page().tell("close"));
            throw e;
        }
        ContextTabs tabs = session.tabs();
        tabs.list(tab, !command.options().isOn(OpenTab.BACKGROUND));
        if (!tabs.isActive(tab)) {
            tabs.listed().stream()
                    .filter(tabs::isActive)
                    .forEach(front -> front.page().tell("bringToFront"));
        }
        return new Tab(tab.id(), tab.driver().url(), "", tabs.isActive(tab), null);
    }

    Ok close(CloseTab command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab());
        tab.page().ask(deadline, "close");
        sessions.of(command).tabs().remove(tab);
        return Ok.OK;
    }

    Ok activate(ActivateTab command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab());
        CompletableFuture<JsonNode> inFront = tab.page().call("bringToFront");
        if (tab.driver().monitor().dialog().isEmpty()) {
            DevToolsFutures.await(inFront, deadline);
        }
        sessions.of(command).tabs().activate(tab);
        return Ok.OK;
    }

    Tab describe(DescribeTab command, Deadline deadline) {
        return describe(sessions.of(command).tabs(), sessions.tab(command.tab()), deadline);
    }

    List<Tab> list(ListTabs command, Deadline deadline) {
        ContextTabs tabs = sessions.of(command).tabs();
        boolean untitled = command.options().isOn(ListTabs.NO_TITLES);
        return tabs.listed().stream()
                .map(tab -> untitled ? describe(tabs, tab, "") : describe(tabs, tab, deadline))
                .toList();
    }

    Ok resize(ResizeWindow command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        tab.await(tab.driver().resize(command.size()), deadline);
        return Ok.OK;
    }

    private static Tab describe(ContextTabs tabs, PlaywrightTab tab, Deadline deadline) {
        return describe(tabs, tab, title(tab.driver(), deadline));
    }

    private static Tab describe(ContextTabs tabs, PlaywrightTab tab, String title) {
        return new Tab(tab.id(), tab.driver().url(), title, tabs.isActive(tab), tab.opener());
    }

    private static String title(InitScriptTab driver, Deadline deadline) {
        try {
            Deadline soon = deadline.withGrace().atMost(TITLE_TIMEOUT);
            return driver.runScript(driver.mainFrame(), true, "() => document.title", null, soon);
        } catch (Interruption busy) {
            return driver.knownTitle();
        }
    }
}
