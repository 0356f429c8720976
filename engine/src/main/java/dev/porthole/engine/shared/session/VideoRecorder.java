package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The recording of one tab, while there is one. Any thread may use it. */
public final class VideoRecorder {
    private final AtomicReference<@Nullable VideoRecording> current = new AtomicReference<>();

    public void start() {
        if (!current.compareAndSet(null, new VideoRecording())) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "This tab is being recorded already. Stop that video first.");
        }
    }

    public Optional<VideoRecording> current() {
        return Optional.ofNullable(current.get());
    }

    public VideoRecording stop() {
        return Optional.ofNullable(current.getAndSet(null))
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT, "This tab is not being recorded. Start a video first."));
    }
}
