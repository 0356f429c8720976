package dev.porthole.playwright.internal.session;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.network.SetOffline;
import dev.porthole.shared.AddHeaders;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What stands between a session and the network. */
record NetworkCommands(ContextSessions sessions) {
    String responseBody(ReadResponseBody command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        return tab.await(sessions.of(command).bodies().of(command.request()), deadline);
    }

    Ok changeStubs(SessionCommand<Ok> command, Deadline deadline) {
        return change(command, deadline, session -> session.stubs().apply(command));
    }

    Ok addHeaders(AddHeaders command, Deadline deadline) {
        return change(command, deadline, session -> session.stubs().add(command.headers()));
    }

    Ok setOffline(SetOffline command, Deadline deadline) {
        return change(command, deadline, session -> session.context().call("setOffline", "offline", command.offline()));
    }

    Ok authenticate(Authenticate command, Deadline deadline) {
        String origin = WebOrigin.require(command.origin());
        String password = command.password().reveal();
        var login = Fields.of("origin", origin, "username", command.user(), "password", password);
        return change(command, deadline, session -> {
            session.logins().put(origin, login);
            List<?> logins = List.copyOf(session.logins().values());
            return session.context()
                    .call("setHTTPCredentials", "httpCredentials", logins)
                    // Playwright 1.62 refuses a list, so there the newest login replaces the others.
                    .exceptionallyCompose(
                            refused -> session.context().call("setHTTPCredentials", "httpCredentials", login));
        });
    }

    private Ok change(
            SessionCommand<Ok> command, Deadline deadline, Function<ContextSession, CompletableFuture<?>> change) {
        DevToolsFutures.await(change.apply(sessions.of(command)), deadline);
        return Ok.OK;
    }
}
