package dev.porthole.app.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds where JSON lacks what is expected of it. It may have more members and more items, and its items in any order. */
public final class JsonDifference {
    private JsonDifference() {}

    /** The first difference in words; empty if there is none. */
    public static Optional<String> first(@Nullable Object expected, @Nullable Object actual) {
        return at("", expected, actual);
    }

    private static Optional<String> at(String path, @Nullable Object expected, @Nullable Object actual) {
        if (expected instanceof Map<?, ?> wanted && actual instanceof Map<?, ?> members) {
            for (Map.Entry<?, ?> member : wanted.entrySet()) {
                String inner = path + (path.isEmpty() ? "" : ".") + member.getKey();
                Optional<String> difference = members.containsKey(member.getKey())
                        ? at(inner, member.getValue(), members.get(member.getKey()))
                        : Optional.of(inner + " is missing");
                if (difference.isPresent()) {
                    return difference;
                }
            }
            return Optional.empty();
        }
        // An empty list would be contained in every list, so it means that there is no item.
        if (expected instanceof List<?> wanted && actual instanceof List<?> items && !wanted.isEmpty()) {
            return amongItems(path, wanted, items);
        }
        boolean equal = (expected instanceof Number && actual instanceof Number)
                ? JsonText.reads(actual, expected.toString())
                : Objects.equals(expected, actual);
        return equal
                ? Optional.empty()
                : Optional.of(named(path) + " " + JsonText.summary(actual) + ", not " + JsonText.write(expected));
    }

    private static Optional<String> amongItems(String path, List<?> wanted, List<?> items) {
        Map<Integer, Integer> takenBy = new HashMap<>();
        for (int i = 0; i < wanted.size(); i++) {
            if (!place(i, wanted, items, takenBy, new HashSet<>())) {
                String lack = named(path) + " has no " + (takenBy.isEmpty() ? "" : "further ") + "item like "
                        + JsonText.write(wanted.get(i));
                Optional<String> there =
                        i < items.size() ? at(path + "[" + i + "]", wanted.get(i), items.get(i)) : Optional.empty();
                return Optional.of(
                        lack + there.map(difference -> "; " + difference).orElse(""));
            }
        }
        return Optional.empty();
    }

    /** Gives the wanted item an item of its own, if need be by moving an earlier one to another that fits it. */
    private static boolean place(
            int index, List<?> wanted, List<?> items, Map<Integer, Integer> takenBy, Set<Integer> tried) {
        for (int step = 0; step < items.size(); step++) {
            int item = (index + step) % items.size();
            if (!tried.contains(item)
                    && first(wanted.get(index), items.get(item)).isEmpty()) {
                tried.add(item);
                Integer holder = takenBy.get(item);
                if (holder == null || place(holder, wanted, items, takenBy, tried)) {
                    takenBy.put(item, index);
                    return true;
                }
            }
        }
        return false;
    }

    private static String named(String path) {
        return path.isEmpty() ? "the response" : path;
    }
}
