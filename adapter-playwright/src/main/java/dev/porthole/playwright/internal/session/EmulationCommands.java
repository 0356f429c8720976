package dev.porthole.playwright.internal.session;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.EmulationChecks;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.GrantPermissions;
import dev.porthole.port.emulation.Permission;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The device, the place and the permissions of a session's pages. */
record EmulationCommands(ContextSessions sessions) {
    Ok emulate(Emulate command, Deadline deadline) {
        Options<Emulate> changed = command.options();
        EmulationChecks.validate(changed);
        ContextSession session = sessions.of(command);
        session.emulation().change(changed);
        DevToolsFutures.await(session.browser().emulate(session.context(), session.emulation(), changed), deadline);
        List<CompletableFuture<?>> work = new ArrayList<>();
        changed.get(Emulate.GEOLOCATION).ifPresent(place -> {
            Map<String, Object> position = Fields.of("latitude", place.latitude(), "longitude", place.longitude());
            position.put("accuracy", 1);
            work.add(session.context().call("setGeolocation", "geolocation", position));
        });
        for (PlaywrightTab tab : session.tabs().all()) {
            CompletableFuture<?> applied =
                    tab.ready().thenCompose(none -> tab.driver().emulate(changed));
            // A page that shows a dialog takes the change once that is answered.
            if (tab.driver().monitor().dialog().isEmpty()) {
                work.add(Futures.unlessGone(applied));
            }
        }
        DevToolsFutures.await(Futures.all(work), deadline);
        return Ok.OK;
    }

    Ok grant(GrantPermissions command, Deadline deadline) {
        RemoteObject context = sessions.of(command).context();
        List<String> names =
                command.permissions().stream().flatMap(EmulationCommands::names).toList();
        context.ask(deadline, "clearPermissions");
        context.ask(deadline, "grantPermissions", "permissions", names);
        return Ok.OK;
    }

    private static Stream<String> names(Permission permission) {
        return permission == Permission.CLIPBOARD
                ? Stream.of("clipboard-read", "clipboard-write")
                : Stream.of(permission.name().toLowerCase(Locale.ROOT));
    }
}
