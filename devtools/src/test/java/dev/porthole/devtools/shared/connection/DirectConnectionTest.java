package dev.porthole.devtools.shared.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Orders of messages that a real browser cannot be made to give on demand. */
class DirectConnectionTest {
    private static final Debuggee TAB = Debuggee.target("target");

    private final SilentBrowser browser = new SilentBrowser();
    private final DirectConnection connection = new DirectConnection(browser, () -> {});

    @BeforeEach
    void attach() {
        connection.attach(TAB).join();
    }

    @Test
    void aCallFailsIfItsTabClosesWhileItIsSent() {
        browser.duringSend = () -> browser.emit(null, "Target.detachedFromTarget", "tab");

        assertThat(call(TAB)).isCompletedExceptionally();
    }

    @Test
    void aFrameThatGoesFailsTheCallsOfItsOwnFramesAndNoOthers() {
        browser.emit("tab", "Target.attachedToTarget", "outer");
        browser.emit("outer", "Target.attachedToTarget", "inner");
        browser.emit("tab", "Target.attachedToTarget", "other");
        var ofInner = call(TAB.child("inner"));
        var ofOther = call(TAB.child("other"));

        browser.emit("tab", "Target.detachedFromTarget", "outer");

        assertThat(ofInner).isCompletedExceptionally();
        assertThat(ofOther).isNotDone();

        browser.emit(null, "Target.detachedFromTarget", "tab");

        assertThat(ofOther).isCompletedExceptionally();
    }

    private CompletableFuture<JsonNode> call(Debuggee target) {
        var call = new DevToolsCall(target, "Runtime.enable", JsonNodeFactory.instance.objectNode());
        return connection.send(List.of(call)).get(0);
    }

    private static ObjectNode session(String id) {
        return JsonNodeFactory.instance.objectNode().put("sessionId", id);
    }

    /** Attaches to any tab as the session "tab", and answers no call of a session. */
    private static final class SilentBrowser implements BrowserDevTools {
        Runnable duringSend = () -> {};
        private Consumer<Event> listener = event -> {};

        void emit(@Nullable String source, String method, String subject) {
            listener.accept(new Event(source, method, session(subject)));
        }

        @Override
        public CompletableFuture<JsonNode> send(String method, ObjectNode params) {
            return CompletableFuture.completedFuture(session("tab"));
        }

        @Override
        public CompletableFuture<JsonNode> send(String sessionId, String method, ObjectNode params) {
            duringSend.run();
            return new CompletableFuture<>();
        }

        @Override
        public void listen(Consumer<Event> newListener) {
            listener = newListener;
        }

        @Override
        public void onEnd(Consumer<String> ended) {}

        @Override
        public Path scratchDirectory() {
            return Path.of("");
        }

        @Override
        public long heard() {
            return 0;
        }

        @Override
        public boolean isAwaited() {
            return false;
        }

        @Override
        public CompletableFuture<?> probe() {
            return CompletableFuture.allOf();
        }

        @Override
        public void cut(String reason) {}
    }
}
