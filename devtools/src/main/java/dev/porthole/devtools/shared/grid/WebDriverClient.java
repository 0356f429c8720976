package dev.porthole.devtools.shared.grid;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.shared.BasicLogin;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The few WebDriver requests that a Grid needs from us. */
final class WebDriverClient {
    private static final Duration CONNECT_TIME = Duration.ofSeconds(10);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIME)
            .build();
    private final String address;
    private final Map<String, String> headers;

    /** @param url may hold {@code user:password@}, which is sent as a header and shown nowhere */
    WebDriverClient(String url) {
        address = url.replaceFirst("//[^/]*@", "//").replaceFirst("/+$", "");
        headers = authorization(URI.create(url).getUserInfo());
    }

    String address() {
        return address;
    }

    /** The hub's password goes to no other host. */
    Map<String, String> headersFor(URI endpoint) {
        boolean atTheHub = URI.create(address).getHost().equals(endpoint.getHost());
        return atTheHub && !headers.isEmpty() ? headers : authorization(endpoint.getUserInfo());
    }

    /** Gives the answer's {@code value}. The future fails with an {@link IOException} that says why. */
    CompletableFuture<JsonNode> send(String method, String path, @Nullable Object body, Duration patience) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(patience.plusMillis(1))
                .header("Content-Type", "application/json; charset=utf-8")
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(Json.MAPPER.writeValueAsString(body)));
        headers.forEach(request::header);
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenCompose(WebDriverClient::value);
    }

    /** Waits for the answer until the deadline. */
    static JsonNode await(CompletableFuture<JsonNode> answer, Deadline deadline) throws IOException {
        try {
            return answer.get(deadline.remainingMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new HttpTimeoutException("it did not answer in time");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        } catch (ExecutionException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw new IOException(cause.getMessage() == null ? "nothing answers there" : cause.getMessage(), cause);
        }
    }

    JsonNode ask(String method, String path, @Nullable Object body, Deadline deadline) throws IOException {
        return await(send(method, path, body, deadline.remaining()), deadline);
    }

    private static Map<String, String> authorization(@Nullable String login) {
        return login == null
                ? Map.of()
                : Map.of("Authorization", BasicLogin.parse(login).header());
    }

    private static CompletableFuture<JsonNode> value(HttpResponse<String> response) {
        String problem = "it answered with status " + response.statusCode();
        try {
            JsonNode value = Json.MAPPER.readTree(response.body()).path("value");
            if (response.statusCode() == 200 && !value.isMissingNode()) {
                return completedFuture(value);
            }
            problem = value.path("message").asString("").lines().findFirst().orElse(problem);
        } catch (JacksonException e) {
            problem += ", and not as a Grid does";
        }
        return CompletableFuture.failedFuture(new IOException(problem));
    }
}
