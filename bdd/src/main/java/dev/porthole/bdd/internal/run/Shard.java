package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Part {@code index} of {@code count}, counted from 1. */
record Shard(int index, int count) {
    static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,6}) ?/ ?(\\d{1,6})");

    static Shard parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (parts.matches()) {
            var shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (shard.index() >= 1 && shard.index() <= shard.count()) {
                return shard;
            }
        }
        throw new PortholeException(
                ErrorCode.INVALID_SETTING,
                "shard: \"" + text + "\" is no part. Write it as I/N with I from 1 to N, such as 2/4.");
    }

    /** The longest first, each to the shard with the least work so far. Every shard comes to the same split. */
    <T> List<T> balanced(List<T> all, ToLongFunction<T> millis) {
        long[] work = new long[count];
        Set<T> own = new HashSet<>();
        for (T item :
                all.stream().sorted(Comparator.comparingLong(millis).reversed()).toList()) {
            int least = IntStream.range(0, count)
                    .reduce((a, b) -> work[b] < work[a] ? b : a)
                    .orElseThrow();
            work[least] += millis.applyAsLong(item);
            if (least == index - 1) {
                own.add(item);
            }
        }
        return all.stream().filter(own::contains).toList();
    }

    /** Dealt out in turn, so that a feature of slow scenarios is spread over all shards. */
    <T> List<T> of(List<T> all) {
        return IntStream.range(0, all.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(all::get)
                .toList();
    }
}
