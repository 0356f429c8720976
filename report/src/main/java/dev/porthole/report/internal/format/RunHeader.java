package dev.porthole.report.internal.format;

import java.util.List;

/**
 * The first line of a results file.
 *
 * @param started in milliseconds since 1970
 * @param shard {@code I/N}; empty for a whole run
 * @param plan the ids of the scenarios of all shards, in order; empty if they were not known beforehand
 */
public record RunHeader(
        String format, int version, long started, long millis, String backend, String shard, List<String> plan) {
    static final String FORMAT = "porthole-results";
    static final int VERSION = 1;

    public static RunHeader of(long started, long millis, String backend, String shard, List<String> plan) {
        return new RunHeader(FORMAT, VERSION, started, millis, backend, shard, plan);
    }
}
