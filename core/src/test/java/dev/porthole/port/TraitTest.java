package dev.porthole.port;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.internal.Banners;
import dev.porthole.internal.Session;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.network.Origins;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.shared.CommandParts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

class TraitTest {
    private static final TabId TAB = new TabId(new SessionId("s"), "t");

    private record Login(Optional<Text> password) {}

    private record Nested(Map<String, List<Login>> logins, List<?> others, Options<Nested> options)
            implements Command<Ok> {}

    private record Quick(Text user, Text password, Options<Quick> options) implements Command<Duration> {}

    private record Lengthy(Options<Lengthy> options) implements Command<Duration>, Trait.Slow {}

    /** Answers every command but the first with the time that it was given. */
    private static final class TimeoutEcho implements Backend {
        @Override
        public Set<Capability> capabilities() {
            return Set.of();
        }

        @Override
        @SuppressWarnings("unchecked")
        public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
            return Attempt.done((R) (command instanceof OpenSession ? TAB.session() : deadline.timeout()));
        }

        @Override
        public EventLog events(SessionId session) {
            return new EventLog();
        }

        @Override
        public void close() {}
    }

    private final Session session = Session.open(
            new TimeoutEcho(),
            Settings.defaults(),
            new Secrets(),
            List.of(),
            new Origins(List.of(), List.of()),
            new Banners());

    private static class WithFile implements Command<Ok> {
        @SuppressWarnings("unused") // CommandParts reads it by reflection.
        private final Path file;

        WithFile(Path file) {
            this.file = file;
        }

        @Override
        public Options<?> options() {
            return Options.none();
        }
    }

    @Test
    void aThirdPartysSlowCommandGetsTheLoadTimeout() {
        assertThat(session.execute(new Lengthy(Options.none()), null)).hasSeconds(30);
        assertThat(session.execute(new Quick(Text.of(""), Text.of(""), Options.none()), null))
                .hasSeconds(5);
    }

    @Test
    void aThirdPartysSecretIsMaskedAndItsPlainTextIsNot() {
        session.execute(new Quick(Text.of("grace"), Text.secret("hunter2"), Options.none()), null);

        assertThat(session.secrets().mask("grace hunter2")).isEqualTo("grace " + Text.MASK);
    }

    @Test
    void everyInputCommandIsAnAction() {
        assertThat(ReflectionSupport.findAllClassesInPackage(
                        Click.class.getPackageName(), Command.class::isAssignableFrom, name -> true))
                .contains(Click.class)
                .allMatch(Trait.Action.class::isAssignableFrom);
    }

    @Test
    void aTextIsFoundInAnOption() {
        var answer = new AnswerDialog(TAB, true, AnswerDialog.TEXT.is(Text.secret("hunter2")));

        assertThat(CommandParts.of(answer, Text.class)).containsExactly(Text.secret("hunter2"));
    }

    @Test
    void aTextIsFoundAtAnyDepthDespiteNullsAndCycles() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(null);
        cycle.add(cycle);
        cycle.add(new Object[] {Text.of("plain")});
        var logins = Map.of("ada", List.of(new Login(Optional.of(Text.secret("hunter2")))));

        assertThat(CommandParts.of(new Nested(logins, cycle, Options.none()), Text.class))
                .containsExactlyInAnyOrder(Text.secret("hunter2"), Text.of("plain"));
    }

    @Test
    void aFileIsFoundInAnInheritedFieldOfACommandThatIsNoRecord() {
        assertThat(CommandParts.of(new WithFile(Path.of("cv.pdf")) {}, Path.class))
                .containsExactly(Path.of("cv.pdf"));
    }
}
