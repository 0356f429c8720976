package dev.porthole.app;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.app.internal.JsonDifference;
import dev.porthole.app.internal.JsonText;
import dev.porthole.app.internal.Request;
import dev.porthole.app.internal.Response;
import dev.porthole.port.Secrets;
import dev.porthole.shared.SecretNames;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Api} answered. A check that does not hold fails at once with {@code CHECK_FAILED}, and shows the
 * request, the response and the first difference.
 *
 * <pre>{@code
 * api.send("GET", "/api/orders/7").expectStatus(200).expectValue("items[0].name", "Teapot");
 * }</pre>
 */
public final class ApiResponse {
    private static final int LONGEST_SHOWN = 1_000;

    private final Request request;
    private final Response response;
    private final Secrets secrets;

    ApiResponse(Request request, Response response, Secrets secrets) {
        this.request = request;
        this.response = response;
        this.secrets = secrets;
        if (SecretNames.isMentionedIn(response.body()) && isStructured(response.body())) {
            try {
                JsonText.addSecrets(json(), secrets);
            } catch (PortholeException notJson) {
                // Only a check that needs JSON fails on that.
            }
        }
    }

    /** Returns the status of the last response, after any redirects. */
    public int status() {
        return response.status();
    }

    /** Returns the first header of this name, ignoring case. */
    public Optional<String> header(String name) {
        return response.headers().firstValue(name);
    }

    /** Returns the body as text. */
    public String body() {
        return response.body();
    }

    /**
     * Returns the value at a JSON path such as {@code items[0].name}: a string as it is, and anything else as JSON. Fails
     * with {@code CHECK_FAILED} if the body is not JSON, or the path does not match exactly one value.
     */
    public String value(String path) {
        return JsonText.plain(only(path));
    }

    /** Checks the status. */
    public ApiResponse expectStatus(int status) {
        return check(
                status() == status, () -> "Expected status " + status + ", but the API answered " + status() + ".");
    }

    /** Checks the {@link #value} at a path. Numbers are compared by value. */
    public ApiResponse expectValue(String path, String expected) {
        Object actual = only(path);
        return check(
                JsonText.reads(actual, expected),
                () -> "Expected " + path + " to be \"" + expected + "\", but it is " + shown(JsonText.write(actual))
                        + ".");
    }

    /**
     * Checks that the body has at least the members and items of this JSON object or array; items may come in any
     * order. Any other text must be a part of the body.
     */
    public ApiResponse expectToContain(String expected) {
        Optional<String> lack = lack(expected);
        return check(lack.isEmpty(), () -> "The response differs: " + shown(lack.orElseThrow()) + ".");
    }

    /** The opposite of {@link #expectToContain}. */
    public ApiResponse expectNotToContain(String unwanted) {
        return check(
                lack(unwanted).isPresent(), () -> "The response should not contain " + shown(unwanted) + ", but does.");
    }

    private Optional<String> lack(String expected) {
        if (isStructured(expected)) {
            Object wanted = JsonText.read(expected, "What is expected");
            JsonText.addSecrets(wanted, secrets);
            return JsonDifference.first(wanted, json());
        }
        return body().contains(expected.strip()) || unescaped().contains(expected.strip())
                ? Optional.empty()
                : Optional.of("it lacks the text \"" + expected.strip() + "\"");
    }

    /** Many servers escape accents and slashes in JSON, and a test writes them as they read. */
    private String unescaped() {
        try {
            return JsonText.write(JsonText.read(body(), "The response"));
        } catch (PortholeException notJson) {
            return body();
        }
    }

    private @Nullable Object only(String path) {
        Object json = json();
        List<@Nullable Object> found = JsonText.find(json, path);
        check(
                !found.isEmpty(),
                () -> "The path \"" + path + "\" matches nothing. " + shown(JsonText.nearest(json, path)));
        check(
                found.size() == 1,
                () -> "The path \"" + path + "\" matches " + found.size() + " values. Narrow it to one.");
        return found.get(0);
    }

    private @Nullable Object json() {
        try {
            return JsonText.read(body(), "The response");
        } catch (PortholeException notJson) {
            throw failure(
                    ErrorCode.CHECK_FAILED,
                    body().isBlank() ? "The response has no body." : String.valueOf(notJson.getMessage()));
        }
    }

    private static boolean isStructured(String text) {
        String start = text.stripLeading();
        return start.startsWith("{") || start.startsWith("[");
    }

    private ApiResponse check(boolean holds, Supplier<String> reason) {
        if (!holds) {
            throw failure(ErrorCode.CHECK_FAILED, reason.get());
        }
        return this;
    }

    PortholeException failure(ErrorCode code, String reason) {
        String type = header("Content-Type").map(name -> " (" + name + ")").orElse("");
        return new PortholeException(
                code,
                secrets.mask(reason + "\nRequest: " + request + indented(request.body()) + "\nResponse: " + status()
                        + type + indented(body())));
    }

    private String indented(String body) {
        return body.isBlank() ? "" : "\n" + shown(body).indent(2).stripTrailing();
    }

    /** Masked before it is cut, so that no half of a secret is left. */
    private String shown(String text) {
        String masked = secrets.mask(text.strip()).replaceAll("[\\p{Cntrl}&&[^\\n\\t]]", "");
        return masked.length() <= LONGEST_SHOWN ? masked : masked.substring(0, LONGEST_SHOWN) + "…";
    }
}
