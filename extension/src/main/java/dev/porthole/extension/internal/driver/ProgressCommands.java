package dev.porthole.extension.internal.driver;

import dev.porthole.extension.internal.link.BrowserLink;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.ShowProgress;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Puts an agent's plan and phase into the extension's popup, and takes them out when its session closes. */
final class ProgressCommands {
    private final BrowserLink link;
    private final Sessions sessions;
    private final Set<SessionId> shown = ConcurrentHashMap.newKeySet();

    ProgressCommands(BrowserLink link, Sessions sessions) {
        this.link = link;
        this.sessions = sessions;
    }

    /** The backend's other handlers, with ours added. */
    Handlers addedTo(Handlers others) {
        return Handlers.builder()
                .include(others)
                .once(ShowProgress.class, this::show)
                .on(CloseSession.class, (command, deadline) -> {
                    if (shown.remove(command.session())) {
                        DevToolsFutures.ignore(link.chrome(
                                "popup.hideProgress", command.session().value()));
                    }
                    return others.execute(command, deadline);
                })
                .build();
    }

    private Ok show(ShowProgress command, Deadline deadline) {
        SessionId session = sessions.get(command.session()).id();
        shown.add(session);
        String phase = command.phase().name().toLowerCase(Locale.ROOT);
        DevToolsFutures.await(link.chrome("popup.showProgress", session.value(), phase, command.plan()), deadline);
        return Ok.OK;
    }
}
