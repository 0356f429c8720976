package dev.porthole.mcp.internal.bridges.connector;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.port.Box;
import dev.porthole.port.extraction.ReadSelectedElement;
import dev.porthole.port.extraction.SelectedElement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The selected element: the last one that was chosen in DevTools, or that a client posted. */
final class Selection {
    private static final Map<String, Object> NONE = Map.of("message", "No element selected");
    private static final Set<String> NAMING = Set.of("type", "name", "id", "autocomplete");
    private static final Set<String> HOLDING = Set.of("value", "content");

    /** What was posted holds until another element than {@code over} is chosen. */
    private record Posted(Map<?, ?> data, Optional<SelectedElement> over) {}

    private final OutputSanitizer out;
    private volatile @Nullable Posted posted;

    Selection(OutputSanitizer out) {
        this.out = out;
    }

    void post(Map<?, ?> data, List<WatchedTab> tabs) {
        posted = new Posted(data, latestIn(tabs));
    }

    Object among(List<WatchedTab> tabs) {
        Optional<SelectedElement> chosen = latestIn(tabs);
        Posted last = posted;
        if (last == null || (chosen.isPresent() && !chosen.equals(last.over()))) {
            return shown(chosen);
        }
        return last.data().isEmpty() ? NONE : cleaned(last.data());
    }

    Object in(WatchedTab tab) {
        return shown(read(tab));
    }

    private static Optional<SelectedElement> read(WatchedTab tab) {
        return tab.use(page -> page.browser().execute(new ReadSelectedElement(tab.id())));
    }

    private static Optional<SelectedElement> latestIn(List<WatchedTab> tabs) {
        List<SelectedElement> chosen = new ArrayList<>();
        for (WatchedTab tab : tabs) {
            try {
                read(tab).ifPresent(chosen::add);
            } catch (PortholeException noDevToolsThere) {
                // The tab has just closed, or its backend has no extension.
            }
        }
        return chosen.stream().max(Comparator.comparing(SelectedElement::chosen));
    }

    private Object shown(Optional<SelectedElement> chosen) {
        if (chosen.isEmpty()) {
            return NONE;
        }
        SelectedElement element = chosen.get();
        Box box = element.box();
        Map<String, Object> shown = object("tagName", element.tagName());
        shown.put("id", element.attributes().getOrDefault("id", ""));
        shown.put("className", element.attributes().getOrDefault("class", ""));
        shown.put("textContent", element.text());
        shown.put(
                "attributes",
                element.attributes().entrySet().stream()
                        .map(attribute -> object("name", attribute.getKey(), "value", attribute.getValue()))
                        .toList());
        shown.put("dimensions", object("width", box.width(), "height", box.height(), "top", box.y(), "left", box.x()));
        return cleaned(shown);
    }

    private Object cleaned(Object value) {
        if (value instanceof String text) {
            return out.cut(text);
        }
        if (value instanceof List<?> items) {
            boolean holdsSecret = items.stream().anyMatch(Selection::namesASecretField);
            return items.stream()
                    .map(item -> item == null ? null : cleaned(withoutSecret(item, holdsSecret)))
                    .toList();
        }
        if (value instanceof Map<?, ?> members) {
            Map<Object, @Nullable Object> clean = new LinkedHashMap<>();
            members.forEach((name, member) -> clean.put(
                    name, member == null ? null : Redaction.isSecret(name.toString()) ? Text.MASK : cleaned(member)));
            return clean;
        }
        return value;
    }

    private static boolean namesASecretField(@Nullable Object item) {
        return item instanceof Map<?, ?> attribute
                && NAMING.contains(String.valueOf(attribute.get("name")))
                && Redaction.isSecret(String.valueOf(attribute.get("value")));
    }

    private static Object withoutSecret(Object item, boolean inSecretField) {
        return item instanceof Map<?, ?> attribute
                        && attribute.get("name") instanceof String name
                        && (Redaction.isSecret(name) || (inSecretField && HOLDING.contains(name)))
                ? object("name", name, "value", Text.MASK)
                : item;
    }
}
