package dev.porthole.conformance.faults;

import static dev.porthole.Porthole.expect;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Site;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Porthole to inflict faults on. It knows which processes are its own, and no other is ever signalled. */
final class Rig implements AutoCloseable {
    static final String TILL = "/faults/till.html";

    /** For what should happen soon. */
    static final Duration TIMEOUT = Duration.ofSeconds(40);

    /** Far above the tests' own limit, so a call that fails has not merely run out of time. */
    private static final Duration NEVER = Duration.ofMinutes(30);

    private final Set<ProcessHandle> strangers =
            ProcessHandle.current().children().collect(Collectors.toSet());
    private final Porthole porthole;

    Rig(String backend) {
        this(Settings.load().with(Settings.BACKEND, backend));
    }

    Rig(Settings settings) {
        porthole = Porthole.start(settings);
    }

    /** Those that were started below this JVM since the rig was, so ask before another rig starts one. */
    List<ProcessHandle> processes() {
        return ProcessHandle.current()
                .children()
                .filter(child -> !strangers.contains(child))
                .flatMap(child -> Stream.concat(Stream.of(child), child.descendants()))
                .toList();
    }

    /** A new session that shows the till. */
    Page atTheTill(Site site) {
        Page page = porthole.newBrowser(Settings.defaults()
                        .with(Settings.BASE_URL, site.url("/"))
                        .with(Settings.TIMEOUT, NEVER))
                .page();
        page.open(TILL);
        return page;
    }

    void assertTheNextSessionWorks() {
        try (Site site = Site.start();
                Browser next = atTheTill(site).browser()) {
            site.release();
            pay(next.page().withTimeout(TIMEOUT));
        }
    }

    /** Returns once the server has the payment and the click waits for its answer. */
    static CompletableFuture<PortholeException> failingPayment(Page page, Site site) {
        CompletableFuture<PortholeException> failure = failureOf(() -> pay(page));
        await("the server has the payment", () -> !site.hits("/held").isEmpty());
        return failure;
    }

    static CompletableFuture<PortholeException> failureOf(Runnable call) {
        return meanwhile(() -> assertThrows(PortholeException.class, call::run));
    }

    static <T> CompletableFuture<T> meanwhile(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            var thread = new Thread(task, "scenario");
            thread.setDaemon(true);
            thread.start();
        });
    }

    static void await(String what, BooleanSupplier condition) {
        long giveUp = System.nanoTime() + TIMEOUT.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - giveUp > 0) {
                throw new AssertionError("Waited in vain until " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** Prints how long the step took, if {@code -Dporthole.test.latencies=true} asks for the figures in the docs. */
    static <T> T timed(String what, Supplier<T> step) {
        long began = System.nanoTime();
        T result = step.get();
        if (Boolean.getBoolean("porthole.test.latencies")) {
            System.out.printf("%s: %d ms%n", what, (System.nanoTime() - began) / 1_000_000);
        }
        return result;
    }

    static void timed(String what, Runnable step) {
        timed(what, () -> {
            step.run();
            return what;
        });
    }

    private static void pay(Page page) {
        page.button("Pay").click();
        expect(page).toContainText("Paid");
    }

    @Override
    public void close() {
        porthole.close();
    }
}
