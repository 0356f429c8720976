package dev.porthole.mcp.internal.bridges.connector;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which entries are wanted. Words are sought in what is shown, so that no search can tell anything of a secret.
 *
 * @param keywords one of them must be in the message, the address or a body; none means any
 * @param urlKeywords the same for the address alone
 */
public record LogQuery(List<Log> logs, Optional<Integer> tab, List<String> keywords, List<String> urlKeywords) {
    public static LogQuery all(Log... logs) {
        return new LogQuery(List.of(logs), Optional.empty(), List.of(), List.of());
    }

    boolean wants(Map<String, Object> shown) {
        return mentions(keywords, shown, "message", "url", "requestBody", "responseBody")
                && mentions(urlKeywords, shown, "url");
    }

    private static boolean mentions(List<String> words, Map<String, Object> shown, String... fields) {
        return words.isEmpty()
                || Stream.of(fields)
                        .map(field -> shown.getOrDefault(field, "").toString().toLowerCase(Locale.ROOT))
                        .anyMatch(
                                text -> words.stream().anyMatch(word -> text.contains(word.toLowerCase(Locale.ROOT))));
    }
}
