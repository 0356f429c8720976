package dev.porthole.playwright.internal.session;

import dev.porthole.Text;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.network.Origins;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What holds for every tab of a session, later ones too. Any thread may use it. */
public final class SessionOverrides {
    /** Basic credentials. */
    public record Login(String user, Text password) {}

    private final Map<String, Login> logins = new ConcurrentHashMap<>();
    private volatile Options<Emulate> emulation = Options.none();
    private volatile Origins origins = new Origins(List.of(), List.of());

    public Options<Emulate> emulation() {
        return emulation;
    }

    public Size viewport() {
        return emulation.get(Emulate.VIEWPORT).orElse(BrowserEngine.VIEWPORT);
    }

    public Origins origins() {
        return origins;
    }

    public Optional<Login> loginFor(String url) {
        return WebOrigin.of(url).map(logins::get);
    }

    synchronized void emulate(Options<Emulate> changed) {
        emulation = emulation.and(changed);
    }

    void limit(Origins limits) {
        origins = limits;
    }

    /** By origin. */
    Map<String, Login> logins() {
        return logins;
    }
}
