package dev.porthole.report.shared;

import dev.porthole.port.Bytes;
import dev.porthole.port.Secrets;
import dev.porthole.report.internal.format.AttemptResult;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one attempt at a scenario did. A {@link TraceRecorder} makes it, and a {@link Report} takes it. */
public final class Trace {
    private final AttemptResult attempt;
    private final @Nullable Secrets secrets;

    Trace(AttemptResult attempt, @Nullable Secrets secrets) {
        this.attempt = attempt;
        this.secrets = secrets;
    }

    public Status status() {
        return attempt.status();
    }

    /** The last picture of the timeline, as a JPEG, if a timeline was kept. */
    public Optional<Bytes> screenshot() {
        return attempt.lastPicture()
                .map(picture -> Bytes.fromBase64(picture.image().data()));
    }

    AttemptResult attempt() {
        return attempt;
    }

    Optional<Secrets> secrets() {
        return Optional.ofNullable(secrets);
    }
}
