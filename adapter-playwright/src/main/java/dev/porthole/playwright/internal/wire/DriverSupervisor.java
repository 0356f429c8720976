package dev.porthole.playwright.internal.wire;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Watchdog;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Keeps one driver running: it starts another if that dies, until it is closed. */
public final class DriverSupervisor implements Watchdog.Line, AutoCloseable {
    private final Path scratch;
    private volatile @Nullable Driver driver;
    private boolean closed;

    public DriverSupervisor(Path scratch) {
        this.scratch = scratch;
    }

    public synchronized Driver get() {
        if (closed) {
            throw new PortholeException(ErrorCode.DISCONNECTED, "The browser has been closed.");
        }
        Driver running = driver;
        if (running == null || !running.isAlive()) {
            present().ifPresent(Driver::close);
            running = Driver.start(scratch);
            driver = running;
        }
        return running;
    }

    @Override
    public long heard() {
        return present().map(Driver::heard).orElse(0L);
    }

    @Override
    public boolean isAwaited() {
        return present().map(Driver::isAwaited).orElse(false);
    }

    @Override
    public CompletableFuture<?> probe() {
        Driver running = driver;
        return running == null ? CompletableFuture.allOf() : running.probe();
    }

    @Override
    public void cut(String reason) {
        present().ifPresent(running -> running.cut(reason));
    }

    @Override
    public synchronized void close() {
        closed = true;
        present().ifPresent(Driver::close);
    }

    private Optional<Driver> present() {
        return Optional.ofNullable(driver);
    }
}
