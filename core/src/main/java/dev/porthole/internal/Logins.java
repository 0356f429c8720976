package dev.porthole.internal;

import dev.porthole.port.navigation.Authenticate;
import dev.porthole.shared.BasicLogin;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The logins that a session has given its browser, for the requests that Porthole sends without it. */
public final class Logins {
    private final Map<Origin, BasicLogin> byOrigin = new ConcurrentHashMap<>();

    void add(Authenticate command) {
        Origin.of(command.origin())
                .ifPresent(origin -> byOrigin.put(origin, new BasicLogin(command.user(), command.password())));
    }

    public Optional<BasicLogin> forUrl(String url) {
        return Origin.of(url)
                .flatMap(origin -> byOrigin.entrySet().stream()
                        .filter(login -> login.getKey().covers(origin))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }
}
