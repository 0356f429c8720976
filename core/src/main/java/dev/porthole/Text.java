package dev.porthole;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Text for the page that may be a secret. A secret is masked in every message, trace and report. */
public final class Text {
    /** What stands in place of a secret. */
    public static final String MASK = "********";

    private final String value;
    private final boolean secret;

    private Text(String value, boolean secret) {
        this.value = requireNonNull(value, "text");
        this.secret = secret;
    }

    /** Returns ordinary text, which messages and reports may show. */
    public static Text of(String value) {
        return new Text(value, false);
    }

    /**
     * Returns text that is masked in messages and reports once a command has used it. A secret of fewer than three
     * characters is not masked in other text, because that would give it away.
     *
     * <pre>{@code
     * page.field("API key").fill(Text.secret(System.getenv("API_KEY")));
     * }</pre>
     */
    public static Text secret(String value) {
        return new Text(value, true);
    }

    /** Returns the text itself, even if it is a secret. {@link #toString} gives {@link #MASK} for a secret. */
    public String reveal() {
        return value;
    }

    /** Tells whether this was made by {@link #secret}. */
    public boolean isSecret() {
        return secret;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && text.value.equals(value) && text.secret == secret;
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return secret ? MASK : value;
    }
}
