package dev.porthole.engine.shared.browsers;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import dev.porthole.port.tabs.OpenSession;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private final List<String> story = new CopyOnWriteArrayList<>();

    @Test
    void aBrowserThatTalksWithoutEndAndAnswersNothingIsGivenUpBeforeTheNextSession() throws InterruptedException {
        var line = new FloodedLine();
        try (Backend watched = Watchdog.over(new Opener(), line, Settings.defaults())) {
            assertThat(line.looks.await(30, SECONDS)).isTrue();
            assertThat(story).isEmpty();

            watched.execute(new OpenSession(), Deadline.after(Duration.ofMinutes(1)));

            assertThat(story).containsExactly("cut", "opened");
        }
    }

    private final class FloodedLine implements Watchdog.Line {
        /** One to begin with, one that probes, one that misses the answer, and one to show that this is over. */
        final CountDownLatch looks = new CountDownLatch(4);

        private final AtomicLong heard = new AtomicLong();
        private final CompletableFuture<Boolean> answer = new CompletableFuture<>();

        @Override
        public long heard() {
            looks.countDown();
            return heard.addAndGet(1_000);
        }

        @Override
        public boolean isAwaited() {
            return false;
        }

        @Override
        public CompletableFuture<?> probe() {
            return answer;
        }

        @Override
        public void cut(String reason) {
            story.add("cut");
            answer.completeExceptionally(new IllegalStateException(reason));
        }
    }

    private final class Opener implements Backend {
        private final Handlers handlers = Handlers.builder()
                .once(OpenSession.class, (command, deadline) -> {
                    story.add("opened");
                    return new SessionId("s1");
                })
                .build();

        @Override
        public Set<Capability> capabilities() {
            return handlers.capabilities();
        }

        @Override
        public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
            return handlers.execute(command, deadline);
        }

        @Override
        public EventLog events(SessionId session) {
            return new EventLog();
        }

        @Override
        public void close() {}
    }
}
