package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.TabCommand;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.navigation.Reload;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Moves the tab, by asking its page to leave. */
record Navigation(BrokerSessions sessions) {
    Navigated navigate(Navigate command, Deadline deadline) {
        if (WebOrigin.of(command.url()).isEmpty()) {
            throw UnsupportedErrors.of(
                    Capability.ANY_PAGE, "It opens only http and https addresses, whose pages can join again.");
        }
        Readiness until = command.options().get(Navigate.UNTIL).orElse(null);
        return move(command, DocumentChannel.request("open").put("url", command.url()), until, deadline);
    }

    Navigated reload(Reload command, Deadline deadline) {
        return move(command, DocumentChannel.request("reload"), null, deadline);
    }

    Navigated back(GoBack command, Deadline deadline) {
        return move(command, DocumentChannel.request("traverse").put("step", -1), null, deadline);
    }

    Navigated forward(GoForward command, Deadline deadline) {
        return move(command, DocumentChannel.request("traverse").put("step", 1), null, deadline);
    }

    private Navigated move(
            TabCommand<Navigated> command, ObjectNode request, @Nullable Readiness until, Deadline deadline) {
        BrokerPageDriver tab = sessions.tab(command.tab());
        TabMonitor monitor = tab.monitor();
        try {
            // A document that is still arriving must not be taken for the one that is asked for.
            tab.ask(DocumentChannel.request("stay"), deadline);
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw monitor.failureOf(interruption);
            }
            return move(command, request, until, deadline);
        }
        long mark = monitor.beginAction();
        monitor.navigationRequested(BrokerPageEvents.MAIN, "");
        if (!startsNavigating(tab, request, deadline)) {
            monitor.navigationAborted(BrokerPageEvents.MAIN);
            throw new PortholeException(
                    ErrorCode.NO_HISTORY,
                    "There is no page of this origin to go %s to."
                            .formatted(command instanceof GoBack ? "back" : "forward"));
        }
        monitor.awaitPage(mark, until, deadline);
        return new Navigated(tab.events().url(), tab.events().status());
    }

    private static boolean startsNavigating(BrokerPageDriver tab, ObjectNode request, Deadline deadline) {
        try {
            JsonNode answer = tab.ask(request, deadline);
            return !answer.isBoolean() || answer.asBoolean();
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw tab.monitor().failureOf(interruption);
            }
            return true;
        } catch (PortholeException refused) {
            tab.monitor().navigationAborted(BrokerPageEvents.MAIN);
            throw refused;
        }
    }
}
