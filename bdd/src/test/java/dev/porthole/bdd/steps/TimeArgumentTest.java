package dev.porthole.bdd.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.PortholeException;
import java.time.Instant;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeArgumentTest {
    @ParameterizedTest
    @CsvSource({
        "2031-03-04, 2031-03-04T00:00",
        "2031-03-04 09:30, 2031-03-04T09:30",
        "2032-02-29T09:30:15, 2032-02-29T09:30:15"
    })
    void aDateMayHaveATime(String text, LocalDateTime expected) {
        assertThat(LocalDateTime.from(StepArguments.time(text))).isEqualTo(expected);
    }

    @Test
    void aTimeMayHaveAnOffset() {
        assertThat(Instant.from(StepArguments.time("2031-03-04 09:30+01:00"))).isEqualTo("2031-03-04T08:30:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "2031-02-29 09:30, does not exist",
        "2031-03-04 25:00, does not exist",
        "tomorrow, Write it as 2031-03-04",
        "04.03.2031, Write it as 2031-03-04"
    })
    void aWrongTimeSaysWhatIsWrong(String text, String advice) {
        assertThatThrownBy(() -> StepArguments.time(text))
                .isInstanceOf(PortholeException.class)
                .hasMessageContainingAll(text, advice);
    }
}
