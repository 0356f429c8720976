package dev.porthole.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.app.internal.ApiCall;
import dev.porthole.app.internal.JsonText;
import dev.porthole.app.internal.Request;
import dev.porthole.shared.ClosestWord;
import dev.porthole.shared.SettingSecrets;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Calls the application's HTTP API as one browser session. A request carries the session's cookies and its
 * {@linkplain Browser#authenticate login}, and the cookies of the response go into the session. No page needs to be open.
 *
 * <pre>{@code
 * Api api = Api.of(browser).withHeader("Authorization", Text.secret("Bearer " + token));
 * String id = api.send("POST", "/api/orders", "{\"item\": \"Teapot\"}").value("id");
 * browser.atTheEnd(() -> api.send("DELETE", "/api/orders/" + id));
 * }</pre>
 *
 * <p>A relative URL starts from the base URL, and redirects are followed. A call waits for up to {@code load-timeout}. It
 * fails with {@code REQUEST_FAILED} if no answer comes or the status is 400 or more, and with {@code LIMIT_EXCEEDED} if a
 * body is larger than 10 MiB. An {@code Api} is immutable.
 */
public final class Api {
    private static final List<String> METHODS = List.of("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS");
    private static final String CONTENT_TYPE = "Content-Type";
    private static final int FIRST_ERROR = 400;

    private final Browser browser;
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final boolean anyStatus;

    private Api(Browser browser, Map<String, String> headers, boolean anyStatus) {
        this.browser = browser;
        this.headers.putAll(headers);
        this.anyStatus = anyStatus;
    }

    /** Returns the API as this session sees it. */
    public static Api of(Browser browser) {
        return new Api(browser, Map.of(), false);
    }

    /** Returns a copy that also sends this header. A credential, such as an {@code Authorization}, is masked in reports. */
    public Api withHeader(String name, String value) {
        return withHeader(name, Text.of(value));
    }

    /** Like {@link #withHeader(String, String)}, for a value that may be a secret. */
    public Api withHeader(String name, Text value) {
        SettingSecrets.addHeader(browser.secrets(), name, value.reveal());
        if (value.isSecret()) {
            browser.secrets().add(value.reveal());
        }
        try {
            HttpRequest.newBuilder().header(name, value.reveal());
        } catch (IllegalArgumentException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + name
                            + "\" cannot be sent as a header. A name has no space or colon, and a value is one line of"
                            + " Latin letters. Host, Connection and Content-Length are set for you.");
        }
        var more = new Api(browser, headers, anyStatus);
        more.headers.put(name, value.reveal());
        return more;
    }

    /** Returns a copy for which a status of 400 or more is no failure, so that a test can check it. */
    public Api allowingErrors() {
        return new Api(browser, headers, true);
    }

    /** Sends a request with no body. */
    public ApiResponse send(String method, String url) {
        return exchange(method, url, "", "");
    }

    /**
     * Sends a body. It is JSON unless a {@code Content-Type} header says otherwise, and fails with
     * {@code INVALID_ARGUMENT}, unsent, if it does not parse.
     */
    public ApiResponse send(String method, String url, String body) {
        String type = headers.getOrDefault(CONTENT_TYPE, "application/json");
        if (type.toLowerCase(Locale.ROOT).contains("json") && !type.contains("ndjson")) {
            try {
                JsonText.addSecrets(JsonText.read(body, "The body"), browser.secrets());
            } catch (PortholeException notJson) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        browser.secrets()
                                .mask(notJson.getMessage() + " To send something else, give its Content-Type."));
            }
        }
        return exchange(method, url, type, body);
    }

    /** Sends maps, lists, strings, numbers and records as JSON, so that no value needs escaping. */
    public ApiResponse sendJson(String method, String url, Object body) {
        return send(method, url, JsonText.write(body));
    }

    /** Sends these fields as a form would. A name may come more than once. */
    public ApiResponse sendForm(String method, String url, Collection<Map.Entry<String, String>> fields) {
        var form = new StringJoiner("&");
        for (Map.Entry<String, String> field : fields) {
            JsonText.addSecrets(Map.of(field.getKey(), field.getValue()), browser.secrets());
            form.add(URLEncoder.encode(field.getKey(), UTF_8) + "=" + URLEncoder.encode(field.getValue(), UTF_8));
        }
        return exchange(method, url, "application/x-www-form-urlencoded", form.toString());
    }

    private ApiResponse exchange(String method, String url, String type, String body) {
        String verb = method.strip().toUpperCase(Locale.ROOT);
        if (!METHODS.contains(verb)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    method + " is no HTTP method. Did you mean " + ClosestWord.of(verb, METHODS) + "?");
        }
        Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        all.put("Accept", "application/json, */*;q=0.8");
        all.putAll(headers);
        if (!type.isEmpty()) {
            all.put(CONTENT_TYPE, type);
        }
        Request request = Request.of(verb, browser.resolve(url), all, body);
        var response = new ApiResponse(request, ApiCall.send(browser, request), browser.secrets());
        if (response.status() >= FIRST_ERROR && !anyStatus) {
            throw response.failure(
                    ErrorCode.REQUEST_FAILED,
                    "The API answered with status " + response.status()
                            + ". If that is expected, write \"I try to send\", or in Java use allowingErrors().");
        }
        return response;
    }
}
