package dev.porthole.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Problem;
import org.junit.jupiter.api.Test;

/** {@code --debug} repeats a failed step only if its failure says that nothing was sent. */
class NothingSentTest extends WithSuccessiveSessions {
    @Test
    void onlyAFailureBeforeAnyInputSaysThatNothingWasSent() {
        page.open("/traps/facts.html?stripped");

        assertThat(sentNothing(fails(
                        ErrorCode.NOT_FOUND,
                        () -> shortTimeoutPage.button("Absent").click())))
                .isTrue();
        assertThat(sentNothing(fails(ErrorCode.NO_HISTORY, page::forward))).isTrue();
        assertThat(sentNothing(fails(
                        ErrorCode.VALUE_REJECTED, () -> page.field("Skill").fill("C++"))))
                .isFalse();
    }

    private static boolean sentNothing(PortholeException failure) {
        return failure.problem().get(Problem.NOTHING_SENT).orElse(false);
    }
}
