package dev.porthole;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Checks that let a test continue when they fail. {@link #close} then reports all the failures together.
 *
 * <pre>{@code
 * try (var soft = new SoftExpectations()) {
 *     soft.expect(page.link("Orders")).toBeVisible();
 *     soft.expect(page).toHaveTitle("Shop");
 * }
 * }</pre>
 */
public final class SoftExpectations implements AutoCloseable {
    /** A lost browser or a bad argument is no failed check, and stops the test at once. */
    private static final Set<ErrorCode> SOFT = Set.of(
            ErrorCode.CHECK_FAILED,
            ErrorCode.NOT_FOUND,
            ErrorCode.NOT_VISIBLE,
            ErrorCode.AMBIGUOUS,
            ErrorCode.STILL_BUSY,
            ErrorCode.NO_DIALOG);

    private final List<PortholeException> failures = new ArrayList<>();

    /** Like {@link Porthole#expect(Locator)}, but a failed check is kept for {@link #close}. */
    public LocatorExpectation expect(Locator locator) {
        return new LocatorExpectation(locator, false, this::collect);
    }

    /** Like {@link Porthole#expect(Page)}, but a failed check is kept for {@link #close}. */
    public PageExpectation expect(Page page) {
        return new PageExpectation(page, false, this::collect);
    }

    private void collect(Runnable check) {
        try {
            check.run();
        } catch (PortholeException failure) {
            if (!SOFT.contains(failure.code())) {
                throw failure;
            }
            synchronized (this) {
                failures.add(failure);
            }
        }
    }

    /**
     * Fails with {@code CHECK_FAILED} if any check has failed since the last call. Each failure is a suppressed
     * exception.
     */
    @Override
    public synchronized void close() {
        if (failures.isEmpty()) {
            return;
        }
        var message = new StringBuilder(failures.size() == 1 ? "1 check failed:" : failures.size() + " checks failed:");
        for (int i = 0; i < failures.size(); i++) {
            message.append("\n")
                    .append(i + 1)
                    .append(". ")
                    .append(String.valueOf(failures.get(i).getMessage()).replace("\n", "\n   "));
        }
        var all = new PortholeException(ErrorCode.CHECK_FAILED, message.toString());
        failures.forEach(all::addSuppressed);
        failures.clear();
        throw all;
    }
}
