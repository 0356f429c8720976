package dev.porthole.conformance.shared;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.RunnableCase;
import dev.porthole.conformance.internal.VerdictTable;
import dev.porthole.port.Capability;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A run of the suite on a backend, without JUnit. */
public final class Conformance implements AutoCloseable {
    private final Map<String, CompletableFuture<Verdict>> verdicts = new LinkedHashMap<>();
    private final ExecutorService workers;
    private final ReadWriteLock company = new ReentrantReadWriteLock(true);
    private final boolean ownTabs;
    private volatile @Nullable PortholeException tabLost;

    private Conformance(Porthole porthole, List<RunnableCase> cases) {
        // Two at a time unless set, so that the suite also shows that sessions can run side by side.
        boolean isolated = porthole.capabilities().contains(Capability.ISOLATED_SESSIONS);
        ownTabs = porthole.capabilities().contains(Capability.OWN_TABS);
        // Firefox's windows take the focus from each other.
        int unasked = porthole.settings().find(Settings.BROWSER).equals(Optional.of("firefox")) ? 1 : 2;
        workers = Executors.newFixedThreadPool(
                isolated ? porthole.settings().find(Settings.WORKERS).orElse(unasked) : 1);
        cases.forEach(one ->
                verdicts.put(one.title(), CompletableFuture.supplyAsync(() -> runInTurn(one, porthole), workers)));
    }

    private Verdict runInTurn(RunnableCase one, Porthole porthole) {
        Lock turn = one.runsAlone() ? company.writeLock() : company.readLock();
        turn.lock();
        try {
            return run(one, porthole);
        } finally {
            turn.unlock();
        }
    }

    /** A backend that cannot open a tab would wait in vain for the lost one in each further case. */
    private Verdict run(RunnableCase one, Porthole porthole) {
        PortholeException lost = tabLost;
        if (lost != null) {
            return one.failedWith(lost);
        }
        Verdict verdict = one.run(porthole);
        if (verdict.failure() instanceof PortholeException failure
                && failure.code() == ErrorCode.NO_BROWSER
                && !ownTabs) {
            tabLost = failure;
        }
        return verdict;
    }

    /** Starts the cases in whose "Group: name" the pattern finds a match, in any case; all, if it is empty. */
    public static Conformance start(Porthole porthole, String pattern) {
        Predicate<String> wanted;
        try {
            wanted = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asPredicate();
        } catch (PatternSyntaxException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + pattern + "\" is no regular expression: " + e.getDescription() + ".",
                    e);
        }
        List<RunnableCase> cases = RunnableCase.all().stream()
                .filter(one -> wanted.test(one.title()))
                .toList();
        if (cases.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "No conformance case matches \"" + pattern + "\". Try a group, such as Click.");
        }
        return new Conformance(porthole, cases);
    }

    /** Waits for every case. */
    public List<Verdict> verdicts() {
        return titles().stream().map(this::await).toList();
    }

    /** Waits for every case, and gives the failures, a table by group, and "N passed, N failed, N skipped". */
    public String table() {
        return VerdictTable.of(verdicts());
    }

    /** The "Group: name" of each case in this run. */
    public List<String> titles() {
        return List.copyOf(verdicts.keySet());
    }

    /** Waits for the case with this title. */
    public Verdict await(String title) {
        return requireNonNull(verdicts.get(title)).join();
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
