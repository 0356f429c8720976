package dev.porthole.bdd.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TodayTest {
    private static final LocalDate DAY = LocalDate.of(2031, 1, 31);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            today                | 2031-01-31
            today+3d             | 2031-02-03
            today - 2w           | 2031-01-17
            today+1m             | 2031-02-28
            today-1y:dd/MM/yyyy  | 31/01/2030
            today:MMMM d, yyyy   | January 31, 2031
            """)
    void aDateHasAnOffsetAndAFormat(String name, String date) {
        assertThat(Today.valueOf(name, DAY)).isEqualTo(date);
    }

    @ParameterizedTest
    @ValueSource(strings = {"today+3", "today+d", "today+3 days", "today:DD/MM/YYYY", "today:HH:mm", "today:{"})
    void aSlipIsRefused(String name) {
        assertThatThrownBy(() -> Today.valueOf(name, DAY)).hasMessageStartingWith("${" + name + "} is no date. Write");
    }
}
