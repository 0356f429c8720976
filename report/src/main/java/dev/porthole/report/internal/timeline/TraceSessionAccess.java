package dev.porthole.report.internal.timeline;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.EventLog;
import dev.porthole.port.Secrets;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import dev.porthole.shared.TakeWaits;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The recorder's own way to the session. What it sends is not recorded, and never fails the scenario. */
public final class TraceSessionAccess {
    private static final Logger LOG = LoggerFactory.getLogger(TraceSessionAccess.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private volatile Supplier<Optional<Browser>> browser = Optional::empty;
    private volatile @Nullable Thread sender;
    private String lastFailure = "";

    public void watch(Supplier<Browser> watched) {
        browser = () -> Optional.of(watched.get());
    }

    /** Whether the command that this thread is sending is the recorder's own. */
    public boolean isSending() {
        return Thread.currentThread().equals(sender);
    }

    public Optional<Secrets> secrets() {
        return browser.get().map(Browser::secrets);
    }

    Optional<SessionId> session() {
        return browser.get().map(Browser::id);
    }

    String mask(String text) {
        return secrets().map(secrets -> secrets.mask(text)).orElse(text);
    }

    String maskLogged(String text) {
        return secrets().map(secrets -> secrets.maskLogged(text)).orElse(text);
    }

    long cursor() {
        return browser.get().map(it -> it.events().cursor()).orElse(0L);
    }

    List<EventLog.Entry> events() {
        return browser.get().map(it -> it.events().since(0)).orElse(List.of());
    }

    /** What this command, which has just ended, waited for. */
    List<TakeWaits.Wait> waitsOf(Command<?> command) {
        return command instanceof TabCommand<?> inTab
                ? sendIfSupported(new TakeWaits(inTab.tab())).orElse(List.of())
                : List.of();
    }

    /** Why the latest command that failed did so, in one line. */
    String lastFailure() {
        return lastFailure;
    }

    <R> Optional<R> sendIfSupported(Command<R> command) {
        return browser.get()
                .filter(it -> it.supports(Capability.of(command.getClass())))
                .flatMap(it -> send(command));
    }

    <R> Optional<R> send(Command<R> command) {
        return send(command, TIMEOUT);
    }

    /** Empty if the command failed. Callers hold the recorder's lock. */
    <R> Optional<R> send(Command<R> command, Duration timeout) {
        sender = Thread.currentThread();
        long began = System.nanoTime();
        try {
            return browser.get().map(it -> it.execute(command, timeout));
        } catch (RuntimeException failure) {
            LOG.debug("The trace goes without {}: {}", command.getClass().getSimpleName(), failure.getMessage());
            lastFailure = failure instanceof PortholeException known && known.code() == ErrorCode.DIALOG_OPEN
                    ? "A JavaScript dialog was open."
                    : String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
            return Optional.empty();
        } finally {
            sender = null;
            LOG.trace("{} took {} µs", command.getClass().getSimpleName(), (System.nanoTime() - began) / 1000);
        }
    }
}
