package dev.porthole.devtools.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.devtools.shared.connection.BrowserDevTools;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PausedTargetTest {
    private final List<Object> sent = new ArrayList<>();
    private final PausedTarget target = new PausedTarget(recordingBrowser(), "session");

    @Test
    void theFirstScriptWaitsUntilThePageIsSetUp() {
        target.reachedBrowser();
        target.reachedPage();

        assertThat(sent).containsSubsequence("Debugger.enable", "Runtime.runIfWaitingForDebugger", "Debugger.disable");
    }

    @Test
    void aPageThatAnswersBeforeTheBrowserIsNeverPaused() {
        target.reachedPage();
        target.reachedBrowser();

        assertThat(sent).contains("Runtime.runIfWaitingForDebugger").doesNotContain("Debugger.enable");
    }

    private BrowserDevTools recordingBrowser() {
        return (BrowserDevTools) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {BrowserDevTools.class}, (proxy, send, arguments) -> {
                    sent.add(arguments[1]);
                    return new CompletableFuture<>();
                });
    }
}
