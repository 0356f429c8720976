package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the running backend, and puts a new one in its place when its browser has died. */
public final class RestartingBackend implements AutoCloseable {
    private final BackendProvider provider;
    private final Settings settings;
    private @Nullable Backend running;
    private boolean closed;

    public RestartingBackend(BackendProvider provider, Settings settings) {
        this.provider = provider;
        this.settings = settings;
        this.running = provider.start(settings);
    }

    /** For work that has touched no page, and so may be done again on a new browser. */
    public <T> T use(Function<Backend, T> work) {
        Backend backend = current();
        try {
            return work.apply(backend);
        } catch (PortholeException failure) {
            // A grid outlives one node, and its other sessions must go on.
            if (failure.code() != ErrorCode.DISCONNECTED || settings.isSet(Settings.GRID)) {
                throw failure;
            }
            discard(backend);
            return work.apply(current());
        }
    }

    private synchronized Backend current() {
        if (closed) {
            throw new PortholeException(ErrorCode.DISCONNECTED, "This Porthole is closed. Start another.");
        }
        if (running == null) {
            running = provider.start(settings);
        }
        return running;
    }

    private synchronized void discard(Backend dead) {
        if (dead.equals(running)) {
            running = null;
            dead.close();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (running != null) {
            discard(running);
        }
    }
}
