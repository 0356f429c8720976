package dev.porthole.devtools.internal.session;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.TargetKind;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.shared.session.EmulationChecks;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import dev.porthole.shared.AddHeaders;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** The commands that change a session's network, credentials or device, for present tabs and later ones. */
public record OverrideCommands(BrowserSessions sessions) {
    public Handlers handlers() {
        return Handlers.builder()
                .once(StubRequests.class, this::changeStubs, StubRequests.METHOD)
                .once(FailRequests.class, this::changeStubs, FailRequests.METHOD)
                .once(DelayRequests.class, this::changeStubs)
                .once(ClearStubs.class, this::changeStubs)
                .once(Authenticate.class, this::authenticate)
                .once(AddHeaders.class, this::addHeaders)
                .once(LimitOrigins.class, this::limitOrigins)
                .once(SetOffline.class, this::setOffline)
                .once(
                        Emulate.class,
                        this::emulate,
                        Emulate.VIEWPORT,
                        Emulate.SCALE,
                        Emulate.MOBILE,
                        Emulate.TOUCH,
                        Emulate.USER_AGENT,
                        Emulate.LOCALE,
                        Emulate.TIME_ZONE,
                        Emulate.COLOR_SCHEME,
                        Emulate.GEOLOCATION)
                .build();
    }

    private Ok changeStubs(SessionCommand<Ok> command, Deadline deadline) {
        return intercept(command, overrides -> overrides.stubs().apply(command), deadline);
    }

    private Ok authenticate(Authenticate command, Deadline deadline) {
        return intercept(command, overrides -> overrides.credentials().add(command), deadline);
    }

    private Ok addHeaders(AddHeaders command, Deadline deadline) {
        return intercept(command, overrides -> overrides.credentials().add(command.headers()), deadline);
    }

    private Ok intercept(SessionCommand<Ok> command, Consumer<Overrides> change, Deadline deadline) {
        BrowserSession session = sessions.get(command.session());
        Overrides overrides = session.overrides();
        synchronized (overrides) {
            List<MethodCall> before = overrides.interceptionCalls(TargetKind.PAGE);
            change.accept(overrides);
            if (overrides.interceptionCalls(TargetKind.PAGE).equals(before)) {
                return Ok.OK;
            }
        }
        return apply(session, unchanged -> {}, tab -> tab.sendToAll(overrides::interceptionCalls), deadline);
    }

    private Ok limitOrigins(LimitOrigins command, Deadline deadline) {
        sessions.get(command.session()).overrides().limit(command.origins());
        return Ok.OK;
    }

    private Ok setOffline(SetOffline command, Deadline deadline) {
        BrowserSession session = sessions.get(command.session());
        session.reuse().lasts("going offline");
        return apply(
                session,
                overrides -> overrides.offline(command.offline()),
                tab -> tab.sendToAll(kind -> List.of(session.overrides().offlineCall())),
                deadline);
    }

    private Ok emulate(Emulate command, Deadline deadline) {
        BrowserSession session = sessions.get(command.session());
        EmulationChecks.validate(command.options());
        session.reuse().lasts("emulation");
        Optional<Size> size = command.options().get(Emulate.VIEWPORT);
        return apply(
                session,
                overrides -> overrides.emulate(command.options()),
                tab -> {
                    size.ifPresent(newer -> tab.ownSize(null));
                    return tab.sendToAll(
                            kind -> EmulationCalls.of(session.overrides().emulation(), kind, tab.ownSize()));
                },
                deadline);
    }

    /** Changes the overrides, tells every tab, and waits for those that can answer. */
    public static Ok apply(
            BrowserSession session,
            Consumer<Overrides> change,
            Function<AttachedTab, CompletableFuture<?>> tell,
            Deadline deadline) {
        Map<AttachedTab, CompletableFuture<?>> told = new LinkedHashMap<>();
        synchronized (session.overrides()) {
            change.accept(session.overrides());
            session.attachedTabs().forEach(tab -> told.put(tab, tell.apply(tab)));
        }
        told.forEach((tab, reply) -> {
            try {
                tab.await(reply, deadline);
            } catch (Interruption e) {
                // A tab behind a dialog, or with a dead renderer, takes the change when it next runs.
                if (e.reason() == Interruption.Reason.DEADLINE || e.reason() == Interruption.Reason.DISCONNECTED) {
                    throw e;
                }
            }
        });
        return Ok.OK;
    }
}
