package dev.porthole.devtools.shared.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowserExitLogTest {
    private final BrowserExitLog words = new BrowserExitLog();

    @ParameterizedTest
    @CsvSource({
        "0, it was closed.",
        "21, it quit with status 21.",
        "137, it was killed",
        "139, it crashed with signal 11.",
        "255, it quit with status 255.",
        "-1073741819, it quit with status -1073741819."
    })
    void theStatusSaysHowItEnded(int status, String how) {
        words.exited(status);

        assertThat(words.explainEnd()).startsWith("The browser has ended: " + how);
    }

    @Test
    void aStackDumpDoesNotPushOutItsCause() {
        words.hear("FATAL: No usable sandbox!");
        IntStream.range(0, 20).forEach(frame -> words.hear("#" + frame + " 0x55d0c2a1b2c3 (chrome+0x1b2c3)"));
        words.hear("  r8: 0000000000000000  r9: 0000000000000001");

        assertThat(words.quoted()).isEqualTo(" It said:\n  FATAL: No usable sandbox!");
    }

    @Test
    void aCrashIsQuotedWithoutNoise() {
        IntStream.rangeClosed(1, 7).forEach(number -> words.hear("line " + number));
        words.hear("ERROR:dbus/bus.cc Failed to connect");
        words.hear("");
        words.hear("FATAL:dbus/bus.cc Gone");
        words.hear("ERROR:third_party/crashpad/file_io_posix.cc open");
        words.exited(133);

        assertThat(words.explainEnd())
                .endsWith(
                        "signal 5. It said:\n  line 3\n  line 4\n  line 5\n  line 6\n  line 7\n  FATAL:dbus/bus.cc Gone");
    }

    @Test
    void ourOwnKillIsBlamedOnNobodyElse() {
        words.dismiss();
        words.exited(137);

        assertThat(words.explainEnd()).endsWith("Porthole closed it.");
    }

    @Test
    void clearingUpAfterACrashDoesNotHideIt() {
        words.exited(139);
        words.dismiss();

        assertThat(words.explainEnd()).contains("crashed");
    }

    @Test
    void withNoStatusNoCauseIsClaimed() {
        assertThat(words.explainEnd()).isEqualTo("The browser has ended: it crashed, or was closed or killed.");
    }
}
