package dev.porthole.app.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.ProxyServer;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.Socket;
import java.net.http.HttpClient;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;

/** One client for each way of connecting. A client holds no cookies or logins, so all sessions can share it. */
final class HttpClients {
    private static final String TUNNEL_SCHEMES = "jdk.http.auth.tunneling.disabledSchemes";

    private record Route(Optional<ProxyServer> proxy, boolean anyCertificate) {}

    private static final Map<Route, HttpClient> CLIENTS = new ConcurrentHashMap<>();

    private HttpClients() {}

    static HttpClient of(Optional<ProxyServer> proxy, boolean anyCertificate) {
        return CLIENTS.computeIfAbsent(new Route(proxy, anyCertificate), HttpClients::create);
    }

    private static HttpClient create(Route route) {
        // Over plain HTTP the client would offer an upgrade to HTTP/2, on which development servers hang.
        var client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).proxy(HttpClient.Builder.NO_PROXY);
        route.proxy().ifPresent(proxy -> client.proxy(selectorFor(proxy)));
        return route.anyCertificate() ? client.sslContext(trustingAll()).build() : client.build();
    }

    private static ProxySelector selectorFor(ProxyServer proxy) {
        if (!proxy.scheme().equals("http")) {
            throw new PortholeException(
                    ErrorCode.UNSUPPORTED,
                    "API calls and mail can go only through an http:// proxy. Name one, or list the host in proxy-bypass.");
        }
        if (proxy.login().isPresent()) {
            // Unless this is empty, the JDK gives no password to a proxy for an https address.
            System.getProperties().putIfAbsent(TUNNEL_SCHEMES, "");
        }
        return ProxySelector.of(InetSocketAddress.createUnresolved(proxy.host(), proxy.port()));
    }

    private static SSLContext trustingAll() {
        try {
            var context = SSLContext.getInstance("TLS");
            context.init(null, new TrustManager[] {new AnyCertificate()}, null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has TLS", e);
        }
    }

    /** The extended kind, because the JDK would add a check of the host's name to a plain one. */
    private static final class AnyCertificate extends X509ExtendedTrustManager {
        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
