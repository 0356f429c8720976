package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.internal.Origin;
import dev.porthole.port.Problem;
import dev.porthole.port.navigation.Navigated;
import java.net.HttpURLConnection;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names the cause and the fix of a certificate, DNS or proxy failure, from Chromium's or Firefox's code for it. */
public final class NetworkAdvice {
    private static final String PROXY_WANTS_LOGIN = "407 Proxy Authentication Required";

    private NetworkAdvice() {}

    /** A proxy that wants a login answers with a page of its own, which is not the site's. */
    public static void refusePageOfProxy(Navigated page, Settings settings) {
        if (page.status() == HttpURLConnection.HTTP_PROXY_AUTH && settings.isSet(Settings.PROXY)) {
            throw new PortholeException(Problem.of(ErrorCode.NAVIGATION_FAILED)
                    .with(Problem.URL, page.url())
                    .with(Problem.REASON, PROXY_WANTS_LOGIN));
        }
    }

    /** Puts the advice, if there is any, under the problem's reason. */
    public static Problem addTo(Problem problem, Settings settings) {
        return of(problem, settings)
                .map(advice ->
                        problem.with(Problem.REASON, problem.get(Problem.REASON).orElse("") + "\n" + advice))
                .orElse(problem);
    }

    /** Empty for any other problem. */
    public static Optional<String> of(Problem problem, Settings settings) {
        if (problem.code() != ErrorCode.NAVIGATION_FAILED) {
            return Optional.empty();
        }
        String error = problem.get(Problem.REASON).orElse("");
        String url = problem.get(Problem.URL).orElse("");
        String host = Origin.of(url).map(Origin::host).orElse("the site");
        Optional<ProxyServer> proxy = ProxyServer.of(settings).filter(set -> !settings.get(Settings.ATTACH));
        return Optional.ofNullable(certificateFault(error))
                .map(fault -> "The certificate of " + host + " " + fault + ". " + certificateFix(settings))
                .or(() -> aboutProxy(error, host, proxy))
                .or(() -> aboutConnection(error, host));
    }

    private static @Nullable String certificateFault(String error) {
        if (has(error, "ERR_CERT_DATE_INVALID|SEC_ERROR_EXPIRED|NOT_YET_VALID")) {
            return "has expired, or is not valid yet";
        }
        if (has(error, "ERR_CERT_COMMON_NAME_INVALID|BAD_CERT_DOMAIN")) {
            return "is for another host name";
        }
        if (has(error, "ERR_CERT_AUTHORITY_INVALID|UNKNOWN_ISSUER|SELF_SIGNED")) {
            return "is self-signed, or from an authority that the browser does not trust";
        }
        return has(error, "ERR_CERT|SEC_ERROR|PKIX_ERROR|NS_ERROR_MODULE_SECURITY") ? "is not trusted" : null;
    }

    private static String certificateFix(Settings settings) {
        return settings.get(Settings.ATTACH)
                ? "Trust it in your browser first."
                : "To accept it anyway, set ignore-https-errors=true.";
    }

    private static Optional<String> aboutProxy(String error, String host, Optional<ProxyServer> proxy) {
        String subject = proxy.map(set -> "The proxy " + set.url()).orElse("The system's proxy");
        if (has(error, PROXY_WANTS_LOGIN + "|PROXY_AUTH")) {
            return Optional.of(subject
                    + (proxy.flatMap(ProxyServer::login).isPresent()
                            ? " refused the user or password. Correct them in the setting proxy."
                            : " asks for a password. Set proxy=http://user:password@host:port."));
        }
        if (has(error, "ERR_(PROXY|SOCKS)_C|PROXY_CONNECTION_REFUSED|UNKNOWN_PROXY_HOST")) {
            return Optional.of(subject + " cannot be reached. Start it, or correct the setting proxy.");
        }
        if (has(error, "ERR_TUNNEL_CONNECTION_FAILED|NS_ERROR_PROXY_")) {
            return Optional.of(subject + " could not or would not connect to " + host
                    + ". Check the URL and the proxy's user and password, or list the host in proxy-bypass.");
        }
        return Optional.empty();
    }

    private static Optional<String> aboutConnection(String error, String host) {
        if (has(error, "ERR_NAME_NOT_RESOLVED|ERR_NAME_RESOLUTION_FAILED|NS_ERROR_UNKNOWN_HOST")) {
            return Optional.of("DNS has no address for " + host
                    + ". Check its spelling. If only your network knows it, connect to the VPN or set proxy.");
        }
        if (has(error, "ERR_SSL_PROTOCOL_ERROR|SSL_ERROR_RX_RECORD_TOO_LONG")) {
            return Optional.of(
                    "The TLS handshake with " + host + " failed. If that port serves plain HTTP, use http://.");
        }
        return Optional.empty();
    }

    private static boolean has(String error, String codes) {
        return Pattern.compile(codes).matcher(error).find();
    }
}
