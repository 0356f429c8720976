package dev.porthole.port;

import dev.porthole.ErrorCode;
import dev.porthole.Text;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.interaction.Acted;
import dev.porthole.shared.NotApi;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What went wrong, as a code and typed details. It is immutable, and one renderer words it for every backend. */
public final class Problem {
    /** A key of a problem's details. */
    @SuppressWarnings("UnusedTypeParameter") // It ties a key to its value in with() and get().
    public static final class Detail<T> {
        private final String name;

        private Detail(String name) {
            this.name = name;
        }

        /** A further kind of detail. Keys are told apart by identity, so keep it in a constant. */
        public static <T> Detail<T> named(String name) {
            return new Detail<>(name);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** The target, or the part of it that was not found. */
    public static final Detail<Query> SOUGHT = Detail.named("sought");

    /** The element that matched. */
    public static final Detail<Element> ELEMENT = Detail.named("element");

    /** The element that is in the way. */
    public static final Detail<Element> OBSTACLE = Detail.named("obstacle");

    /** The value, option, file name or URL that was asked for. */
    public static final Detail<String> EXPECTED = Detail.named("expected");

    /** What was there instead. */
    public static final Detail<String> ACTUAL = Detail.named("actual");

    /** The rivals of an ambiguous target, or the near misses of a missing one, best first. */
    public static final Detail<List<Candidate>> CANDIDATES = Detail.named("candidates");

    /** What could have been had: a dropdown's options, the open tabs, the downloads, the open requests. */
    public static final Detail<List<String>> CHOICES = Detail.named("choices");

    /** The dialog that is open. */
    public static final Detail<Dialog> DIALOG = Detail.named("dialog");

    /** What the backend lacks. */
    public static final Detail<Capability> CAPABILITY = Detail.named("capability");

    /** The page's URL, or the one that failed to load. */
    public static final Detail<String> URL = Detail.named("url");

    /** A sentence for a cause that has no structure, such as the browser's own words. */
    public static final Detail<String> REASON = Detail.named("reason");

    /** The command that failed. The wait loop adds it. */
    public static final Detail<Command<?>> COMMAND = Detail.named("command");

    /** How long was waited in vain. The wait loop adds it. */
    public static final Detail<Duration> WAITED = Detail.named("waited");

    /** Page errors and failed requests since the last action. The wait loop adds them. */
    public static final Detail<List<Event>> MEANWHILE = Detail.named("meanwhile");

    /** The requests that no server had answered yet. */
    @NotApi
    public static final Detail<List<String>> OPEN_REQUESTS = Detail.named("openRequests");

    /** What must not show in the message. The wait loop adds it. */
    @NotApi
    public static final Detail<Secrets> SECRETS = Detail.named("secrets");

    /** What the action had done when it failed. */
    @NotApi
    public static final Detail<Acted> ACTED = Detail.named("acted");

    /** True if the command is known to have done nothing to the page, so that it may be sent again. */
    @NotApi
    public static final Detail<Boolean> NOTHING_SENT = Detail.named("nothingSent");

    /** Whether the command's text is a secret, as it is for a password field. */
    @NotApi
    public static final Detail<Boolean> SECRET = Detail.named("secret");

    /** What a field that was filled earlier still holds of a secret. */
    @NotApi
    public static final Detail<Text> KEPT = Detail.named("kept");

    private final ErrorCode code;
    private final Map<Detail<?>, Object> details;

    private Problem(ErrorCode code, Map<Detail<?>, Object> details) {
        this.code = code;
        this.details = details;
    }

    public static Problem of(ErrorCode code) {
        return new Problem(code, Map.of());
    }

    public ErrorCode code() {
        return code;
    }

    /** This problem with one more detail; unchanged if the value is null. */
    public <T> Problem with(Detail<T> detail, @Nullable T value) {
        if (value == null) {
            return this;
        }
        var more = new LinkedHashMap<>(details);
        more.put(detail, value);
        return new Problem(code, more);
    }

    @SuppressWarnings("unchecked") // with() is the only way in, and it ties the value to the key's type.
    public <T> Optional<T> get(Detail<T> detail) {
        return Optional.ofNullable((T) details.get(detail));
    }

    /** The text without this problem's secrets. Mask a value before cutting or quoting it. */
    @NotApi
    public String masked(String text) {
        return get(SECRETS).map(secrets -> secrets.mask(text)).orElse(text);
    }

    @Override
    public String toString() {
        return masked(code + " " + details);
    }
}
