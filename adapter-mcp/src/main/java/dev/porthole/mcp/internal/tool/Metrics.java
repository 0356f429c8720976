package dev.porthole.mcp.internal.tool;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Counts calls, and writes them in Prometheus's text format. */
public final class Metrics {
    /** One tool's totals, as a reply gives them. */
    public record Summary(long calls, long errors, double seconds) {}

    private record Totals(long calls, long errors, Duration time) {
        Totals plus(Totals more) {
            return new Totals(calls + more.calls, errors + more.errors, time.plus(more.time));
        }
    }

    private final Map<String, Totals> byTool = new TreeMap<>();

    synchronized void count(String tool, boolean error, Duration time) {
        byTool.merge(tool, new Totals(1, error ? 1 : 0, time), Totals::plus);
    }

    /** The calls, errors and seconds of each tool that has been called. */
    public synchronized Map<String, Summary> byTool() {
        Map<String, Summary> all = new TreeMap<>();
        byTool.forEach((tool, sum) -> all.put(tool, new Summary(sum.calls, sum.errors, sum.time.toMillis() / 1e3)));
        return all;
    }

    public synchronized String text(int clients) {
        return heading("porthole_mcp_clients", "gauge", "Clients that have a session.") + "porthole_mcp_clients "
                + clients + "\n"
                + counter("porthole_mcp_calls_total", "Tool calls.", Totals::calls)
                + counter("porthole_mcp_errors_total", "Tool calls that failed.", Totals::errors)
                + counter(
                        "porthole_mcp_call_seconds_total",
                        "Time spent in tool calls.",
                        totals -> totals.time().toNanos() / 1e9);
    }

    private String counter(String name, String help, Function<Totals, Number> value) {
        var lines = new StringBuilder(heading(name, "counter", help));
        byTool.forEach(
                (tool, totals) -> lines.append("%s{tool=\"%s\"} %s\n".formatted(name, tool, value.apply(totals))));
        return lines.toString();
    }

    private static String heading(String name, String type, String help) {
        return "# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n";
    }
}
