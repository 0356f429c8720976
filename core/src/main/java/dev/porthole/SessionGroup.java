package dev.porthole;

import static java.util.Objects.requireNonNull;

import dev.porthole.internal.Banners;
import dev.porthole.internal.CleanUps;
import dev.porthole.internal.OnceStates;
import dev.porthole.port.Interceptor;
import dev.porthole.shared.PerUserInterceptor;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;

/** The sessions of one test, its own and those of its named users, with what they share. */
final class SessionGroup {
    /** Ten digits of base 36, of which the first is a letter, as most user names require. */
    private static final long SMALLEST_UNIQUE = Long.parseLong("a000000000", 36);

    private static final long LARGEST_UNIQUE = Long.parseLong("zzzzzzzzzz", 36);

    final Banners banners = new Banners();
    final CleanUps cleanUps = new CleanUps();
    final OnceStates onceStates;
    final String unique = Long.toString(ThreadLocalRandom.current().nextLong(SMALLEST_UNIQUE, LARGEST_UNIQUE), 36);
    final Browser own;

    private final List<Interceptor> interceptors;
    private final BiFunction<SessionGroup, List<Interceptor>, Browser> opener;
    private final Map<String, Browser> users =
            Collections.synchronizedMap(new TreeMap<>(String.CASE_INSENSITIVE_ORDER));

    SessionGroup(
            List<Interceptor> interceptors,
            OnceStates onceStates,
            BiFunction<SessionGroup, List<Interceptor>, Browser> opener) {
        this.interceptors = interceptors;
        this.onceStates = onceStates;
        this.opener = opener;
        this.own = opener.apply(this, interceptors);
    }

    synchronized Browser user(String name) {
        Settings settings = own.settings();
        if (name.isBlank()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "A user needs a name, such as \"Grace\".");
        }
        if (settings.get(Settings.ATTACH) || settings.get(Settings.BACKEND).equalsIgnoreCase("broker")) {
            throw new PortholeException(
                    ErrorCode.UNSUPPORTED,
                    "Named users need sessions that share no cookies, and your own browser has only one. Let Porthole launch the browser.");
        }
        if (!users.containsKey(name)) {
            var opened = new CompletableFuture<Browser>();
            List<Interceptor> twins = interceptors.stream()
                    .map(each ->
                            each instanceof PerUserInterceptor perUser ? perUser.forUser(name, opened::join) : each)
                    .toList();
            opened.complete(opener.apply(this, twins));
            users.put(name, opened.join());
        }
        return requireNonNull(users.get(name));
    }

    List<Browser> users() {
        return List.copyOf(users.values());
    }
}
