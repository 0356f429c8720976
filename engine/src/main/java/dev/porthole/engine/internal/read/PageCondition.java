package dev.porthole.engine.internal.read;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.internal.Json;
import dev.porthole.port.extraction.Condition;
import org.jspecify.annotations.Nullable;

/**
 * A condition as the page script takes it.
 *
 * @param purpose what the check's target is narrowed to
 */
record PageCondition(String purpose, Object json) {
    static PageCondition of(Condition condition) {
        if (condition instanceof Condition.State state) {
            return of(purposeOf(state), "type", state.name());
        }
        if (condition instanceof Condition.HasText text) {
            return of("scope", "type", "text", "match", text.match());
        }
        if (condition instanceof Condition.HasValue value) {
            return of(ValueReaders.FIELD, "type", "value", "match", value.match());
        }
        if (condition instanceof Condition.HasHtml html) {
            return of(ValueReaders.ANY, "type", "html", "match", html.match());
        }
        if (condition instanceof Condition.HasAttribute attribute) {
            return of(ValueReaders.ANY, "type", "attribute", "name", attribute.name(), "match", attribute.match());
        }
        if (condition instanceof Condition.HasRows rows) {
            return of("scope", "type", "rows", "table", rows.table());
        }
        if (condition instanceof Condition.HasTitle title) {
            return of(ValueReaders.ANY, "type", "title", "match", title.match());
        }
        if (condition instanceof Condition.HasUrl url) {
            return of(ValueReaders.ANY, "type", "url", "match", url.match());
        }
        if (condition instanceof Condition.IsAt at) {
            return of(ValueReaders.ANY, "type", "at", "name", at.url());
        }
        throw new PortholeException(
                ErrorCode.UNSUPPORTED,
                "This backend does not know the condition "
                        + condition.getClass().getSimpleName() + ".");
    }

    private static String purposeOf(Condition.State state) {
        return switch (state) {
            case CHECKED -> "check";
            case EDITABLE -> ValueReaders.FIELD;
            default -> "click";
        };
    }

    private static PageCondition of(String purpose, @Nullable Object... namesAndValues) {
        return new PageCondition(purpose, Json.object(namesAndValues));
    }
}
