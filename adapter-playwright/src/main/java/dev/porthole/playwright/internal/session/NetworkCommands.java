package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.session.StubTable;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What stands between a session and the network. */
final class NetworkCommands {
    private final Sessions sessions;

    NetworkCommands(Sessions sessions) {
        this.sessions = sessions;
    }

    String responseBody(ReadResponseBody command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        return tab.await(sessions.of(command).bodies().of(command.request()), deadline);
    }

    Ok stub(StubRequests command, Deadline deadline) {
        return change(command, deadline, session -> session.stubs().change(table -> table.stub(command)));
    }

    Ok fail(FailRequests command, Deadline deadline) {
        return change(command, deadline, session -> session.stubs().change(table -> table.fail(command)));
    }

    Ok clearStubs(ClearStubs command, Deadline deadline) {
        return change(command, deadline, session -> session.stubs().change(StubTable::clear));
    }

    Ok setOffline(SetOffline command, Deadline deadline) {
        return change(command, deadline, session -> session.context().call("setOffline", "offline", command.offline()));
    }

    Ok authenticate(Authenticate command, Deadline deadline) {
        String origin = WebOrigin.of(command.origin())
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "\"" + command.origin() + "\" is no origin. Give one such as https://example.org:8443."));
        Map<String, Object> login = Fields.of(
                "origin",
                origin,
                "username",
                command.user(),
                "password",
                command.password().reveal());
        return change(command, deadline, session -> {
            session.logins().put(origin, login);
            return session.context()
                    .call(
                            "setHTTPCredentials",
                            "httpCredentials",
                            List.copyOf(session.logins().values()));
        });
    }

    private Ok change(SessionCommand<Ok> command, Deadline deadline, Function<Session, CompletableFuture<?>> change) {
        Futures.await(change.apply(sessions.of(command)), deadline);
        return Ok.OK;
    }
}
