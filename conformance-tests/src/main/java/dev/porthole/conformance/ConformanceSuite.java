package dev.porthole.conformance;

import dev.porthole.Porthole;
import dev.porthole.conformance.shared.Conformance;
import dev.porthole.conformance.shared.Verdict;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The suite as a JUnit test. A case that needs a capability which the backend does not declare is skipped, and names it.
 * The system property {@code porthole.test.cases} narrows the run to the cases whose "Group: name" a pattern finds.
 *
 * <pre>{@code
 * class MyBackendTest extends ConformanceSuite {
 *     protected Porthole start() {
 *         return Porthole.start(Settings.load(), new MyProvider());
 *     }
 * }
 * }</pre>
 */
public abstract class ConformanceSuite {
    protected ConformanceSuite() {}

    /** Starts the backend under test. The suite closes it. */
    protected abstract Porthole start();

    /** Whether a skipped case counts as failed. */
    protected boolean complete() {
        return false;
    }

    @TestFactory
    final Stream<DynamicTest> cases() {
        Porthole porthole = start();
        Conformance run = Conformance.start(porthole, System.getProperty("porthole.test.cases", ""));
        return run.titles().stream()
                .map(title -> DynamicTest.dynamicTest(title, () -> report(run.await(title))))
                .onClose(run::close)
                .onClose(porthole::close);
    }

    private void report(Verdict verdict) {
        if (verdict.failure() != null) {
            throw new AssertionError(verdict.title() + "\n" + verdict.failure(), verdict.failure());
        }
        if (verdict.lacks() != null) {
            String reason = verdict.title() + ": the backend lacks " + verdict.lacks();
            if (complete()) {
                throw new AssertionError(reason);
            }
            Assumptions.abort(reason);
        }
    }
}
