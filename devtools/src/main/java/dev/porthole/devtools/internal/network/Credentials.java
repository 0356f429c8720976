package dev.porthole.devtools.internal.network;

import dev.porthole.Text;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.ProxyServer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What a session shows to be let in: basic credentials by origin, the proxy's login, and extra headers. */
public final class Credentials {
    /** @param replacesOthers whether the browser may still remember earlier ones for the origin */
    record Login(String user, Text password, boolean replacesOthers) {
        String header() {
            return new BasicLogin(user, password).header();
        }
    }

    private final Map<String, Login> byOrigin = new ConcurrentHashMap<>();

    private volatile Optional<ProxyServer> proxy = Optional.empty();
    private volatile Optional<ExtraHeaders> headers = Optional.empty();

    private volatile String proxyRealm = "";

    public void useProxy(ProxyServer server) {
        proxy = Optional.of(server);
    }

    public void add(ExtraHeaders extra) {
        headers = Optional.of(extra);
    }

    Optional<ProxyServer> proxy() {
        return proxy;
    }

    void proxyChallenged(String realm) {
        proxyRealm = realm;
    }

    boolean isProxyRealm(String realm) {
        return !realm.isEmpty() && realm.equals(proxyRealm);
    }

    Optional<ExtraHeaders> headers() {
        return headers;
    }

    public void add(Authenticate command) {
        String origin = WebOrigin.require(command.origin());
        byOrigin.compute(origin, (key, old) -> new Login(command.user(), command.password(), old != null));
    }

    public Optional<Login> of(String url) {
        return byOrigin.isEmpty() ? Optional.empty() : WebOrigin.of(url).map(byOrigin::get);
    }

    public boolean isEmpty() {
        return byOrigin.isEmpty()
                && headers.isEmpty()
                && proxy.flatMap(ProxyServer::login).isEmpty();
    }
}
