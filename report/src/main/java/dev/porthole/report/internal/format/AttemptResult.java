package dev.porthole.report.internal.format;

import dev.porthole.report.shared.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a scenario.
 *
 * @param started in milliseconds since 1970
 * @param pictures what the steps' views refer to; empty unless a timeline was kept
 * @param attachments those of no step, the video among them
 */
public record AttemptResult(
        Status status,
        long started,
        long millis,
        @Nullable Failure failure,
        List<Step> steps,
        List<Picture> pictures,
        List<Media> attachments) {

    /** That of the sentence that failed, since a clean-up may follow it; or else the last. */
    public Optional<Picture> lastPicture() {
        for (Step step : steps) {
            if (step.status() == Status.FAILED && !step.keyword().isEmpty() && step.after() != null) {
                return Optional.of(pictures.get(step.after().picture()));
            }
        }
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step.View after = steps.get(i).after();
            if (after != null) {
                return Optional.of(pictures.get(after.picture()));
            }
        }
        return Optional.empty();
    }
}
