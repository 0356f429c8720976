package dev.porthole.devtools.internal.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Text;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.navigation.Authenticate;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A session's basic credentials, by origin. */
public final class Credentials {
    /** @param replacesOthers whether the browser may still remember earlier ones for the origin */
    record Login(String user, Text password, boolean replacesOthers) {
        String header() {
            return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password.reveal()).getBytes(UTF_8));
        }
    }

    private final Map<String, Login> byOrigin = new ConcurrentHashMap<>();

    public void add(Authenticate command) {
        String origin = WebOrigin.require(command.origin());
        byOrigin.compute(origin, (key, old) -> new Login(command.user(), command.password(), old != null));
    }

    public Optional<Login> of(String url) {
        return isEmpty() ? Optional.empty() : WebOrigin.of(url).map(byOrigin::get);
    }

    public boolean isEmpty() {
        return byOrigin.isEmpty();
    }
}
