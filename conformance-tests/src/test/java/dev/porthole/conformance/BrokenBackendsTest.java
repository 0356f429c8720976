package dev.porthole.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.shared.Conformance;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.port.Box;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Element;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.port.storage.WriteStorage;
import java.util.HashSet;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The suite can fail: a real backend with one fault put in on purpose is caught by the case that is about it. */
class BrokenBackendsTest {
    private static Backend real;

    @BeforeAll
    static void start() {
        real = ServiceLoader.load(BackendProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.name().equals("extension"))
                .findFirst()
                .orElseThrow()
                .start(Settings.load());
    }

    @AfterAll
    static void stop() {
        real.close();
    }

    @Test
    void aScriptedClickIsCaught() {
        assertCaught("^Click: a click is a persons whole sequence", (command, deadline) -> {
            if (command instanceof Click click) {
                real.execute(new Evaluate(click.tab(), click.target(), "element => element.click()"), deadline);
                return Attempt.done(new Acted(new Element("button", "Save", "button", new Box(0, 0, 1, 1)), false));
            }
            return real.execute(command, deadline);
        });
    }

    @Test
    void aDroppedCookieFlagIsCaught() {
        assertCaught(
                "^Storage: a cookie keeps every flag",
                (command, deadline) -> run(
                        command instanceof SetCookies set
                                ? new SetCookies(
                                        set.session(),
                                        set.cookies().stream()
                                                .map(cookie -> cookie.withHttpOnly(false))
                                                .toList())
                                : command,
                        deadline));
    }

    @Test
    void aLeakedStorageKeyIsCaught() {
        Map<String, String> leaked = new ConcurrentHashMap<>();
        assertCaught("^Isolation: local storage stays", (command, deadline) -> {
            Attempt<?> attempt = real.execute(command, deadline);
            if (command instanceof WriteStorage write) {
                leaked.putAll(write.items());
            } else if (command instanceof Navigate navigate && !leaked.isEmpty()) {
                real.execute(new WriteStorage(navigate.tab(), StorageArea.LOCAL, leaked), deadline);
            }
            return attempt;
        });
    }

    @Test
    void anIgnoredOptionIsCaught() {
        assertCaught(
                "^Navigation: reloading can bypass the cache",
                (command, deadline) ->
                        run(command instanceof Reload reload ? new Reload(reload.tab()) : command, deadline));
    }

    @Test
    void refusingADeclaredCommandIsAFailureAndLackingItIsANamedSkip() {
        BiFunction<Command<?>, Deadline, Attempt<?>> noPdf = (command, deadline) -> command instanceof PrintPdf
                ? Handlers.builder().build().execute(command, deadline)
                : real.execute(command, deadline);
        String title = "^Capture: a pdf is on";
        assertThat(table(title, real.capabilities(), noPdf)).endsWith("0 passed, 1 failed, 0 skipped");

        Set<Capability> fewer = new HashSet<>(real.capabilities());
        fewer.remove(Capability.of(PrintPdf.class));
        assertThat(table(title, fewer, noPdf)).contains("PrintPdf").endsWith("0 passed, 0 failed, 1 skipped");
    }

    private static Attempt<?> run(Command<?> command, Deadline deadline) {
        return real.execute(command, deadline);
    }

    private static void assertCaught(String title, BiFunction<Command<?>, Deadline, Attempt<?>> broken) {
        assertThat(table(title, real.capabilities(), real::execute)).endsWith("1 passed, 0 failed, 0 skipped");
        assertThat(table(title, real.capabilities(), broken))
                .contains("FAILED")
                .endsWith("0 passed, 1 failed, 0 skipped");
    }

    private static String table(
            String title, Set<Capability> capabilities, BiFunction<Command<?>, Deadline, Attempt<?>> execute) {
        try (Porthole porthole = Porthole.start(Settings.defaults(), new Tampered(capabilities, execute));
                Conformance run = Conformance.start(porthole, title)) {
            return run.table();
        }
    }

    private record Tampered(Set<Capability> capabilities, BiFunction<Command<?>, Deadline, Attempt<?>> handler)
            implements Backend, BackendProvider {
        @Override
        public String name() {
            return "tampered";
        }

        @Override
        public Backend start(Settings settings) {
            return this;
        }

        @Override
        @SuppressWarnings("unchecked")
        public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
            return (Attempt<R>) handler.apply(command, deadline);
        }

        @Override
        public EventLog events(SessionId session) {
            return real.events(session);
        }

        @Override
        public void close() {}
    }
}
