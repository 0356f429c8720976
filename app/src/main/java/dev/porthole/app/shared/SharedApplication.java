package dev.porthole.app.shared;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.shared.Attachment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The application for a suite that another tool runs. It is started once, and a failed start fails each test at once. */
public final class SharedApplication implements AutoCloseable {
    private @Nullable Application application;
    private @Nullable PortholeException failure;

    /** Waits until it answers or has failed. Without the {@code start} setting it does nothing. */
    public SharedApplication(Settings settings) {
        try {
            application = Application.start(settings).orElse(null);
            if (application != null) {
                application.awaitAnswer(() -> false);
            }
        } catch (PortholeException e) {
            failure = e;
        }
    }

    public void require() {
        if (failure != null) {
            throw new PortholeException(failure.problem());
        }
    }

    public Optional<Attachment> output() {
        return Optional.ofNullable(application).map(Application::output);
    }

    @Override
    public void close() {
        Optional.ofNullable(application).ifPresent(Application::close);
    }
}
