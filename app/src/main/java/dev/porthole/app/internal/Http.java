package dev.porthole.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.shared.Durations;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.ProxyServer;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.charset.Charset;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Sends one request from this process, under the settings for proxy, headers and certificates. It follows no redirect. */
public final class Http {
    /** The most bytes that a request or a response may hold. */
    public static final int LARGEST_BODY = 10 << 20;

    private static final Pattern CHARSET = Pattern.compile("(?i)charset=\"?(\\w[\\w.:-]*)");
    private static final int PROXY_WANTS_LOGIN = 407;

    private Http() {}

    public static Response send(Request request, Settings settings, Deadline deadline) {
        String url = request.url().toString();
        Optional<ProxyServer> proxy = ProxyServer.of(settings).filter(server -> server.carries(url));
        HttpClient client = HttpClients.of(proxy, settings.get(Settings.IGNORE_HTTPS_ERRORS));
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        ExtraHeaders.of(settings).ifPresent(extra -> headers.putAll(extra.forUrl(url)));
        headers.putAll(request.headers());
        proxy.flatMap(ProxyServer::login).ifPresent(login -> headers.put("Proxy-Authorization", login.header()));

        var exchange = client.sendAsync(built(request, headers), head -> new LimitedBody(LARGEST_BODY));
        try {
            HttpResponse<byte[]> response = exchange.get(deadline.remainingMillis(), TimeUnit.MILLISECONDS);
            if (response.statusCode() == PROXY_WANTS_LOGIN && proxy.isPresent()) {
                throw unreachable(
                        request,
                        "The proxy refused the login. Check the user and password in the proxy setting. For https in a test, also start"
                                + " Java with -Djdk.http.auth.tunneling.disabledSchemes=",
                        null);
            }
            return new Response(
                    response.statusCode(), response.headers(), new String(response.body(), charsetOf(response)));
        } catch (ExecutionException e) {
            throw explained(request, e, proxy);
        } catch (TimeoutException e) {
            throw new PortholeException(
                    ErrorCode.TIMEOUT,
                    request + " got no whole answer within " + Durations.inWords(deadline.timeout()) + ".",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        } finally {
            exchange.cancel(true);
        }
    }

    private static HttpRequest built(Request request, Map<String, String> headers) {
        byte[] body = request.body().getBytes(UTF_8);
        if (body.length > LARGEST_BODY) {
            throw tooLarge("The body of " + request, "Send less.");
        }
        var built = HttpRequest.newBuilder(request.url())
                .method(
                        request.method(),
                        body.length == 0
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(built::header);
        return built.build();
    }

    private static Charset charsetOf(HttpResponse<?> response) {
        return response.headers().firstValue("Content-Type").stream()
                .flatMap(type -> CHARSET.matcher(type).results())
                .map(found -> found.group(1))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .findFirst()
                .orElse(UTF_8);
    }

    private static PortholeException explained(
            Request request, ExecutionException failure, Optional<ProxyServer> proxy) {
        List<Throwable> causes = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .toList();
        Predicate<Class<?>> has = type -> causes.stream().anyMatch(type::isInstance);
        String said = String.valueOf(causes.get(causes.size() - 1).getMessage());
        if (has.test(LimitedBody.TooLarge.class)) {
            return tooLarge("The response to " + request, "Ask for less, such as one page of a list.");
        }
        String reason;
        if (has.test(CertificateException.class)) {
            reason = "Its certificate is not trusted: " + said + ". To accept it, set ignore-https-errors.";
        } else if (has.test(SSLException.class)) {
            reason = "No secure connection could be made: " + said + ". Does the server speak https?";
        } else if (proxy.isPresent() && has.test(ConnectException.class)) {
            reason = "The proxy " + proxy.get().url() + " cannot be reached. Check the proxy setting.";
        } else if (has.test(UnresolvedAddressException.class)) {
            reason = "No host is named " + request.url().getHost() + ". Check its spelling.";
        } else if (has.test(ConnectException.class)) {
            reason = "Nothing listens at " + request.url().getAuthority() + ". Start the server, or check the address.";
        } else {
            reason = "The connection broke off: " + said + ".";
        }
        return unreachable(request, reason, failure.getCause());
    }

    private static PortholeException unreachable(Request request, String reason, @Nullable Throwable cause) {
        return new PortholeException(ErrorCode.REQUEST_FAILED, request + " got no answer. " + reason, cause);
    }

    private static PortholeException tooLarge(String what, String fix) {
        return new PortholeException(
                ErrorCode.LIMIT_EXCEEDED, what + " is larger than " + (LARGEST_BODY >> 20) + " MiB. " + fix);
    }
}
