package dev.porthole.port.network;

import dev.porthole.internal.Origin;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The origins that a session may visit. Each entry is {@code [scheme://]host[:port]}; a part left out matches any, and a
 * host may start with {@code *.} for its subdomains. Blocking wins, and an empty list of allowed ones allows all.
 */
public record Origins(List<String> allowed, List<String> blocked) {
    public Origins {
        allowed = List.copyOf(allowed);
        blocked = List.copyOf(blocked);
        allowed.forEach(Origin::rule);
        blocked.forEach(Origin::rule);
    }

    public boolean isUnlimited() {
        return allowed.isEmpty() && blocked.isEmpty();
    }

    public boolean allows(String url) {
        return refusal(url).isEmpty();
    }

    /** The sentence that says which rule forbids the URL, if one does. */
    public Optional<String> refusal(String url) {
        if (isUnlimited() || url.equals("about:blank") || url.equals("about:srcdoc")) {
            return Optional.empty();
        }
        Optional<Origin> origin = Origin.of(url);
        Predicate<String> covers =
                rule -> origin.isPresent() && Origin.rule(rule).covers(origin.get());
        Optional<String> block = blocked.stream().filter(covers).findFirst();
        if (block.isPresent()) {
            return Optional.of(url + " is blocked by block-origin " + block.get() + ".");
        }
        boolean unreadable = origin.isEmpty() && url.regionMatches(true, 0, "http", 0, 4);
        if (unreadable || (!allowed.isEmpty() && allowed.stream().noneMatch(covers))) {
            return Optional.of(url + " is not among the allowed origins"
                    + (allowed.isEmpty() ? "" : ": " + String.join(", ", allowed)) + ". Add it with --allow-origin.");
        }
        return Optional.empty();
    }
}
