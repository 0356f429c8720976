package dev.porthole.bdd.internal.glue;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.app.ApiResponse;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a scenario's API steps remember for one user: the headers to send, and the last response. */
public final class ApiState {
    private final Map<String, Text> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable ApiResponse response;

    public Map<String, Text> headers() {
        return headers;
    }

    /** A call that fails leaves no response, so that no later check reads an older one. */
    public void call(Supplier<ApiResponse> call) {
        response = null;
        response = call.get();
    }

    public ApiResponse response() {
        if (response == null) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "There is no API response yet. Send a request first, as in: When I send a GET request to \"/api/orders\"");
        }
        return response;
    }
}
