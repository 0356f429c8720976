package dev.porthole.engine.internal.act;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyPacingTest {
    private final KeyPacing pacing = new KeyPacing(500);

    @Test
    void aPageThatTakesEveryKeyKeepsGettingTheLongestBatches() {
        for (int batch = 1; batch <= 5; batch++) {
            pacing.note(100 * batch);

            assertThat(pacing.size()).isEqualTo(100);
        }
    }

    @Test
    void aSlowPageGetsLongerBatchesOnlyAfterFourWholeOnes() {
        List<Integer> sizes = new ArrayList<>();
        for (int taken : List.of(1, 2, 3, 4, 5, 7)) {
            pacing.note(taken);
            sizes.add(pacing.size());
        }

        assertThat(sizes).containsExactly(1, 1, 1, 1, 2, 4);
    }

    @Test
    void onlyBatchesInARowThatBringNothingAreStalls() {
        pacing.note(0);
        pacing.note(0);
        assertThat(pacing.stalls()).isEqualTo(2);
        assertThat(pacing.size()).isEqualTo(1);

        pacing.note(1);
        assertThat(pacing.stalls()).isZero();
    }
}
