package dev.porthole.devtools.internal.page;

import static java.net.HttpURLConnection.HTTP_PROXY_AUTH;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;

import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.Response;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What is known of the document that a tab shows, without asking it. */
public final class MainDocument {
    public static final String BLANK = "about:blank";

    /** A page that comes back from the back-forward cache gets no second response. */
    private static final int REMEMBERED_RESPONSES = 16;

    /** @param request the request whose body it is */
    record Source(String request, Response response, boolean errorPage) {}

    private final Map<String, Response> responses = new LinkedHashMap<>();
    private String url = BLANK;
    private String loader = "";
    private boolean errorPage;
    private boolean warning;
    private @Nullable Function<String, CompletableFuture<JsonNode>> bodyKeeper;
    private String lastWindow = "";
    private String refusedByProxy = "";

    public synchronized String url() {
        return url;
    }

    public synchronized Optional<Source> source() {
        return Optional.ofNullable(responses.get(loader)).map(response -> new Source(loader, response, errorPage));
    }

    synchronized Navigated navigated() {
        int status = source().map(source -> source.response().status()).orElse(0);
        boolean fromProxy = status == HTTP_UNAUTHORIZED && url.equals(refusedByProxy);
        return new Navigated(url, fromProxy ? HTTP_PROXY_AUTH : status);
    }

    /** Some proxies refuse a wrong password with a site's status, 401. For this URL it then counts as 407. */
    public synchronized void refusedByProxy(String address) {
        refusedByProxy = address;
    }

    public synchronized void replaced(String address, String byLoader, boolean isErrorPage) {
        errorPage = isErrorPage;
        warning = false;
        bodyKeeper = null;
        url = address;
        loader = byLoader;
    }

    /** Says that the present error page is the browser's warning about a certificate. */
    synchronized void warnsOfCertificate() {
        warning = true;
    }

    synchronized boolean isCertificateWarning() {
        return warning;
    }

    /** Returns whether that is another address than before. */
    synchronized boolean moved(String address) {
        boolean other = !address.equals(url);
        url = address;
        return other;
    }

    public synchronized void answered(String ofLoader, Response response) {
        responses.put(ofLoader, response);
        if (responses.size() > REMEMBERED_RESPONSES) {
            responses.keySet().stream()
                    .filter(key -> !key.equals(loader))
                    .findFirst()
                    .ifPresent(responses::remove);
        }
    }

    /** Says who has the body of the present document, which came before we listened. */
    public synchronized void bodyIsWith(Function<String, CompletableFuture<JsonNode>> keeper) {
        bodyKeeper = keeper;
    }

    synchronized Optional<CompletableFuture<JsonNode>> bodyFromElsewhere() {
        return Optional.ofNullable(bodyKeeper).map(keeper -> keeper.apply(loader));
    }

    synchronized boolean wasAnswered(String anyLoader) {
        return responses.containsKey(anyLoader);
    }

    synchronized boolean isFrom(String otherLoader) {
        return loader.equals(otherLoader);
    }

    synchronized void opensWindow(String address) {
        lastWindow = address;
    }

    /** The address of the popup that the page opened last. */
    synchronized String lastWindow() {
        return lastWindow;
    }
}
