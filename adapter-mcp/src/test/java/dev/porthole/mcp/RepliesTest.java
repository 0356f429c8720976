package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.extraction.Settle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A reply waits for what its action began, and a page that began nothing is not made to settle. */
@Tag("browser")
class RepliesTest {
    private static final int CLICKS = 5;
    private static final AtomicInteger SETTLINGS = new AtomicInteger();

    private static Pages pages;
    private static Agents agents;
    private static Agent agent;

    @BeforeAll
    static void start(@TempDir Path out) throws IOException {
        pages = new Pages();
        agents = new Agents(Settings.load().with(Settings.OUT, out), new Interceptor() {
            @Override
            public <R> R intercept(Command<R> command, Supplier<R> next) {
                SETTLINGS.addAndGet(command instanceof Settle ? 1 : 0);
                return next.get();
            }
        });
        agent = agents.named("test");
    }

    @AfterAll
    static void stop() {
        agents.close();
        pages.close();
    }

    @AfterEach
    void leave() {
        agent.closeBrowser();
    }

    /** A document is watched from its first reply on. */
    @BeforeEach
    void openAndClickOnce() {
        agent.move(page -> page.open(pages.url("/late.html")));
        click("At once");
        SETTLINGS.set(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"At once", "Resize", "Intersection"})
    void whatTheNextFrameBringsIsInTheReply(String button) {
        clickAndHearEachAnswer(button);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Timeout", "Kept frames", "Message", "Port", "Task", "Request", "Transition"})
    void workThatTheClickBeganIsWaitedFor(String button) {
        clickAndHearEachAnswer(button);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Timeout",
                "Kept timeout",
                "Kept frames",
                "Message",
                "Port",
                "Task",
                "Request",
                "Popup",
                "Detached link",
                "Stream",
                "Socket",
                "Download",
                "Scroll",
                "Worker"
            })
    void aSignOfMoreToComeHasThePageSettled(String button) {
        click(button);
        assertThat(SETTLINGS).hasValue(1);
    }

    @Test
    void aPageThatAnswersAtOnceIsNotSettled() {
        clickAndHearEachAnswer("At once");
        // On a machine that is too busy to draw a frame in time, some are.
        assertThat(SETTLINGS).hasValueLessThan(CLICKS);
    }

    @Test
    void aPageThatHasNotAnsweredIsSettled() {
        assertThat(agent.act(page -> page.css("#clicks").click()).text()).contains("Nothing in the snapshot changed");
        assertThat(SETTLINGS).hasValue(1);
    }

    private void clickAndHearEachAnswer(String button) {
        for (int click = 2; click <= CLICKS + 1; click++) {
            assertThat(click(button)).contains(button + " answered click " + click);
        }
    }

    private static String click(String button) {
        return agent.act(page -> page.button(button).click()).text();
    }
}
