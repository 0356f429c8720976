package dev.porthole.cli.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.cli.limits.Child;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/**
 * Many calls to one {@code porthole mcp --http}, by clients that work at once. Half of them keep one session throughout,
 * which shows what a call leaves behind. The others leave and join again in each round, which shows what a session does.
 */
@Tag("long")
@Isolated
@EnabledOnOs(OS.LINUX)
@Timeout(value = 40, unit = TimeUnit.MINUTES)
class McpSoakTest {
    private static final int CALLS = Integer.getInteger("porthole.test.calls", 10_000);
    private static final int CLIENTS = Integer.getInteger("porthole.test.clients", 8);
    private static final int CALLS_IN_A_VISIT = 10;
    private static final int ROUNDS = 10;

    /** By the end of these, the classes are loaded and the pools have their threads. */
    private static final int WARM_ROUNDS = 2;

    /** A session that stays fills its log and its export, up to their limits, by some 100 bytes a call. */
    private static final long HEAP_SLACK = 500_000 + 150L * CALLS;

    /** Pools grow to the most that was ever asked of them at once. */
    private static final int SLACK = CLIENTS;

    private static final Pattern BUTTON = Pattern.compile("button \\\\\"Pay\\\\\" \\[ref=(\\w+)]");

    private final ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    private final AtomicInteger orders = new AtomicInteger();

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    @Test
    void heapThreadsAndDescriptorsStayFlat(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path parent) throws Exception {
        try (var till = new Till()) {
            List<Usage> usages = new ArrayList<>();
            Leftovers leftovers;
            try (var porthole = new Child(parent)) {
                leftovers = new Leftovers(porthole);
                porthole.start("mcp", "--http=0", "--timeout=30s", "--rate-limit=10000", "--base-url=" + till.url());
                List<Callable<Void>> clients = clientsOf(URI.create(porthole.awaitLine("Serving MCP at ")));
                long began = System.nanoTime();
                for (int round = 0; round < ROUNDS; round++) {
                    for (Future<Void> done : threads.invokeAll(clients)) {
                        done.get();
                    }
                    usages.add(Usage.of(porthole.pid()));
                    leftovers.processes();
                }
                printFigures(usages, System.nanoTime() - began);
                assertThat(porthole.stderr()).doesNotContain("WARN", "ERROR");
            }

            assertThat(till.payments()).hasSize(orders.get());
            assertThat(till.payments().values()).as("payments of each order").containsOnly(1);
            usages.get(ROUNDS - 1).assertHeapWithin(HEAP_SLACK, usages.get(WARM_ROUNDS - 1));
            usages.get(ROUNDS - 1).assertThreadsAndDescriptorsWithin(SLACK, usages.get(WARM_ROUNDS - 1));
            leftovers.assertNone();
        }
    }

    /** Each does its share of one round. */
    private List<Callable<Void>> clientsOf(URI address) throws IOException, InterruptedException {
        int visits = (int) Math.ceil((double) CALLS / CALLS_IN_A_VISIT / ROUNDS);
        List<Callable<Void>> clients = new ArrayList<>();
        for (int number = 0; number < CLIENTS; number++) {
            boolean stays = number % 2 == 0;
            McpClient client =
                    number % 4 == 0 ? McpClient.modern(address, "client " + number) : McpClient.classic(address);
            int share = (visits + number) / CLIENTS;
            clients.add(() -> {
                if (!stays) {
                    client.rejoin();
                }
                for (int visit = 0; visit < share; visit++) {
                    visit(client, orders.incrementAndGet());
                }
                return null;
            });
        }
        return clients;
    }

    /** The order is in the answers, so one that was meant for another client would show. */
    private static void visit(McpClient client, int order) throws IOException, InterruptedException {
        String receipt = Till.receipt(order);
        String page = client.ok("navigate", Map.of("url", "/?" + order));
        Matcher button = BUTTON.matcher(page);
        assertThat(button.find()).as(page).isTrue();
        client.ok("type", Map.of("target", "Name", "text", "Payer " + order));
        assertThat(client.ok("click", Map.of("target", button.group(1)))).contains(receipt);
        client.ok("wait_for", Map.of("text", receipt));
        assertThat(client.ok("snapshot", Map.of())).contains(receipt, "Payer " + order);
        assertThat(client.ok("find", Map.of("text", "is paid"))).contains(receipt);
        assertThat(client.ok("evaluate", Map.of("function", "() => payer.value")))
                .contains("Payer " + order);
        assertThat(client.refused("evaluate", Map.of("function", "() => missing" + order)))
                .contains("missing" + order);
        assertThat(client.ok("console_messages", Map.of())).contains(receipt);
        if (order % 10 == 0) {
            assertThat(client.ok("take_screenshot", Map.of("type", "jpeg"))).contains("image/jpeg");
        } else {
            assertThat(client.ok("network_requests", Map.of())).contains("/pay?" + order);
        }
    }

    private void printFigures(List<Usage> usages, long nanos) {
        int calls = orders.get() * CALLS_IN_A_VISIT;
        System.out.printf(
                "%d MCP calls by %d clients at once in %d s.%n", calls, CLIENTS, TimeUnit.NANOSECONDS.toSeconds(nanos));
        for (int round = WARM_ROUNDS; round <= ROUNDS; round += 2) {
            System.out.printf("  After %d: %s%n", calls / ROUNDS * round, usages.get(round - 1));
        }
    }
}
