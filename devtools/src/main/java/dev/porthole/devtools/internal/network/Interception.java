package dev.porthole.devtools.internal.network;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.Text;
import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.session.Overrides;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.NameValueLists;
import dev.porthole.engine.shared.session.StubTable;
import dev.porthole.port.network.Reply;
import dev.porthole.shared.ProxyServer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Decides on a tab's paused requests: origin limits, then stubs, then the network; and on password challenges. */
public final class Interception {
    private static final int REMEMBERED_CHALLENGES = 256;

    private final AttachedTab tab;
    private final RequestTracker requests;
    private final Set<String> challenged = new LinkedHashSet<>();

    public Interception(AttachedTab tab, RequestTracker requests) {
        this.tab = tab;
        this.requests = requests;
    }

    public void paused(Debuggee source, JsonNode params) {
        MethodCall decision = decide(params);
        decision.params().set("requestId", params.path("requestId"));
        JsonNode request = params.path("request");
        overrides()
                .stubs()
                .release(
                        request.path("method").asString(""),
                        request.path("url").asString(""),
                        () -> DevToolsFutures.ignore(tab.send(source, decision.method(), decision.params())));
    }

    public void challenged(Debuggee source, JsonNode params) {
        String request = params.path("requestId").asString();
        JsonNode challenge = params.path("authChallenge");
        ObjectNode reply = object().put("requestId", request);
        ObjectNode response = reply.putObject("authChallengeResponse").put("response", "CancelAuth");
        Credentials credentials = overrides().credentials();
        boolean byProxy = challenge.path("source").asString("").equals("Proxy");
        String realm = challenge.path("realm").asString("");
        if (byProxy) {
            credentials.proxyChallenged(realm);
        } else if (credentials.isProxyRealm(realm)) {
            tab.document().refusedByProxy(params.path("request").path("url").asString(""));
        }
        if (byProxy && credentials.proxy().isEmpty()) {
            response.put("response", "Default");
        } else if (byProxy && isFirstChallenge("proxy " + request)) {
            credentials
                    .proxy()
                    .flatMap(ProxyServer::login)
                    .ifPresent(login -> provide(response, login.user(), login.password()));
        } else if (!byProxy && isFirstChallenge(request)) {
            credentials
                    .of(challenge.path("origin").asString(""))
                    .ifPresent(login -> provide(response, login.user(), login.password()));
        }
        DevToolsFutures.ignore(tab.send(source, "Fetch.continueWithAuth", reply));
    }

    private static void provide(ObjectNode response, String user, Text password) {
        response.put("response", "ProvideCredentials").put("username", user).put("password", password.reveal());
    }

    private MethodCall decide(JsonNode params) {
        JsonNode request = params.path("request");
        String url = request.path("url").asString("");
        if (params.path("resourceType").asString("").equals("Document")) {
            Optional<String> refusal = overrides().origins().refusal(url);
            if (refusal.isPresent()) {
                requests.refused(
                        params.path("networkId").asString(""),
                        params.path("frameId").asString(""),
                        url,
                        refusal.get());
                // An aborted navigation leaves the page where it was, with no error page under the forbidden address.
                return fail("Aborted");
            }
        }
        Map<String, String> headers = new LinkedHashMap<>();
        request.path("headers").forEachEntry((name, value) -> headers.put(name, value.asString("")));
        String method = request.path("method").asString("");
        return overrides()
                .stubs()
                .answer(method, url, headers)
                .map(answer -> answer instanceof StubTable.Fulfil stub ? fulfil(stub.reply()) : fail("Failed"))
                .orElseGet(() -> proceed(url, headers));
    }

    private MethodCall proceed(String url, Map<String, String> asked) {
        Map<String, String> headers = new LinkedHashMap<>(overrides()
                .credentials()
                .headers()
                .map(extra -> extra.addTo(asked, url))
                .orElse(asked));
        // The browser keeps sending credentials that once worked, and so would never ask for the new ones.
        overrides()
                .credentials()
                .of(url)
                .filter(Credentials.Login::replacesOthers)
                .ifPresent(login -> {
                    if (headers.keySet().stream().noneMatch("Authorization"::equalsIgnoreCase)) {
                        headers.put("Authorization", login.header());
                    }
                });
        ObjectNode params = object();
        if (!headers.equals(asked)) {
            params.set("headers", NameValueLists.write(headers));
        }
        return new MethodCall("Fetch.continueRequest", params);
    }

    static MethodCall fulfil(Reply reply) {
        // The browser refuses a status that it has no phrase for.
        ObjectNode params = object().put("responseCode", reply.status())
                .put("responsePhrase", reply.status() == 200 ? "OK" : "Stubbed")
                .put("body", reply.body().toBase64())
                .set("responseHeaders", NameValueLists.write(reply.headers()));
        return new MethodCall("Fetch.fulfillRequest", params);
    }

    private static MethodCall fail(String reason) {
        return new MethodCall("Fetch.failRequest", object().put("errorReason", reason));
    }

    /** A second challenge to one request means that the credentials were wrong. */
    private boolean isFirstChallenge(String request) {
        if (challenged.size() == REMEMBERED_CHALLENGES) {
            challenged.remove(challenged.iterator().next());
        }
        return challenged.add(request);
    }

    private Overrides overrides() {
        return tab.session().overrides();
    }
}
