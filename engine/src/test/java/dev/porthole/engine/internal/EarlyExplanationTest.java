package dev.porthole.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The time that a search takes is stated, not measured, so the machine's speed plays no part. */
class EarlyExplanationTest {
    private static final Duration SEARCH_OF_A_HUGE_PAGE = Duration.ofMinutes(5);
    private static final Problem BRIEF = Problem.of(ErrorCode.NOT_FOUND);
    private static final Problem FULL = BRIEF.with(Problem.CHOICES, List.of("Check out"));

    private final EarlyExplanation early = new EarlyExplanation();
    private final CommandContext context = new CommandContext(
            (PageDriver) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {PageDriver.class}, (driver, method, args) -> {
                        throw new AssertionError("The page was asked: " + method);
                    }),
            new TabState(() -> null, List.of()),
            Deadline.after(Duration.ofHours(1)));

    private void waitHalfTheTimeout() {
        context.progress().skipped = Duration.ofMinutes(30);
    }

    @Test
    void aHugePageKeepsItsSuggestionWhenNoTimeIsLeftForAnother() {
        early.searched(SEARCH_OF_A_HUGE_PAGE, false);
        waitHalfTheTimeout();
        early.orBrief(context, BRIEF, () -> FULL);

        assertThat(early.orBrief(context, BRIEF, () -> {
                    throw new Interruption(Interruption.Reason.DEADLINE);
                }))
                .isSameAs(FULL);
        assertThat(early.of(context.deadline())).containsSame(FULL);
    }

    @Test
    void aTargetThatMayBeAboutToAppearIsNotExplained() {
        early.searched(SEARCH_OF_A_HUGE_PAGE, false);
        assertThat(early.orBrief(context, BRIEF, () -> FULL)).isSameAs(BRIEF);
    }

    @Test
    void aSmallPageIsExplainedOnlyAtTheEnd() {
        early.searched(Duration.ofMillis(1), false);
        waitHalfTheTimeout();
        assertThat(early.orBrief(context, BRIEF, () -> FULL)).isSameAs(BRIEF);
    }

    @Test
    void aTargetThatAppearsDropsTheExplanation() {
        early.searched(SEARCH_OF_A_HUGE_PAGE, false);
        waitHalfTheTimeout();
        early.orBrief(context, BRIEF, () -> FULL);
        early.searched(SEARCH_OF_A_HUGE_PAGE, true);
        assertThat(early.of(context.deadline())).isEmpty();
    }
}
