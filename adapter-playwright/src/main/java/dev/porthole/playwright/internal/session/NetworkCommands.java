package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.session.StubTable;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import java.util.ArrayList;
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

    Ok limitOrigins(LimitOrigins command, Deadline deadline) {
        sessions.of(command).rules().limit(command.origins());
        return Ok.OK;
    }

    Ok authenticate(Authenticate command, Deadline deadline) {
        String origin = WebOrigin.of(command.origin())
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "\"" + command.origin() + "\" is no origin. Give one such as https://example.org:8443."));
        return change(command, deadline, session -> {
            Map<String, SessionOverrides.Login> logins = session.rules().logins();
            logins.put(origin, new SessionOverrides.Login(command.user(), command.password()));
            List<Map<String, Object>> all = new ArrayList<>();
            logins.forEach((where, login) -> all.add(Json.object(
                    "origin",
                    where,
                    "username",
                    login.user(),
                    "password",
                    login.password().reveal())));
            return session.context().call("setHTTPCredentials", "httpCredentials", all);
        });
    }

    private Ok change(SessionCommand<Ok> command, Deadline deadline, Function<Session, CompletableFuture<?>> change) {
        Futures.await(change.apply(sessions.of(command).steady(deadline)), deadline);
        return Ok.OK;
    }
}
