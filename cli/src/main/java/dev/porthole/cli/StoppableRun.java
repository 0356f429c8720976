package dev.porthole.cli;

import dev.porthole.bdd.shared.FeatureRunner;
import dev.porthole.shared.Shutdown;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Work with a runner that Ctrl-C ends in good order. */
final class StoppableRun {
    private static final long STOP_SECONDS = 30;

    private StoppableRun() {}

    /** Closes the runner, and gives the exit code for whether the work passed. */
    static int of(FeatureRunner runner, Predicate<FeatureRunner> work) {
        var ended = new CountDownLatch(1);
        try (runner) {
            Shutdown.first(() -> stopAndAwait(runner, ended));
            return work.test(runner) ? Exit.OK : Exit.FAILED;
        } finally {
            ended.countDown();
        }
    }

    /** The JVM ends when its hooks do, so on Ctrl-C this one holds it until the clean-up has run and the reports are written. */
    private static void stopAndAwait(FeatureRunner runner, CountDownLatch ended) {
        runner.stop();
        try {
            if (!ended.await(STOP_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("The run did not stop in time, so its reports may be missing.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
