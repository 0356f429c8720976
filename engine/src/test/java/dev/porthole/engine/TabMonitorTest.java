package dev.porthole.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.TabMonitor.Arrival;
import dev.porthole.port.Deadline;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.navigation.Readiness;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Orders of events that a browser gives only now and then. */
class TabMonitorTest {
    private static final FrameId MAIN = new FrameId("main");

    private final TabMonitor monitor =
            new TabMonitor(() -> MAIN, Settings.defaults().with(Settings.IGNORE_REQUESTS, List.of("**/poll")));
    private final long mark = monitor.beginAction();

    @Test
    void aPageThatLeavesWhileItLoadsIsNotTheEnd() {
        monitor.navigationCommitted(MAIN);
        monitor.navigationRequested(MAIN, "/next");
        monitor.documentReached(MAIN, Readiness.LOADED);
        fails(ErrorCode.TIMEOUT, this::arrival);

        monitor.navigationCommitted(MAIN);
        monitor.documentReached(MAIN, Readiness.LOADED);
        assertThat(arrival()).isEqualTo(Arrival.NEW_DOCUMENT);
    }

    @Test
    void theOldPageRewritingItsAddressDoesNotEndANavigation() {
        monitor.navigationRequested(MAIN, "/next");
        monitor.sameDocumentNavigation(MAIN, "/old#tab");
        fails(ErrorCode.TIMEOUT, this::arrival);
    }

    @Test
    void aCrashedTabWorksAgainOnceItHasADocument() {
        monitor.crashed();
        fails(ErrorCode.TAB_CRASHED, monitor::requireUsable);

        monitor.navigationCommitted(MAIN);
        monitor.documentReached(MAIN, Readiness.LOADED);
        assertThat(arrival()).isEqualTo(Arrival.NEW_DOCUMENT);
        monitor.requireUsable();
    }

    @Test
    void aDialogInterruptsAWaitForTheBrowser() {
        new Thread(() -> monitor.dialogOpened(new Dialog(Dialog.Type.ALERT, "Hello", ""))).start();
        assertThatThrownBy(() -> monitor.await(new CompletableFuture<>(), Deadline.after(Duration.ofMinutes(1))))
                .isInstanceOfSatisfying(
                        Interruption.class, it -> assertThat(it.reason()).isEqualTo(Interruption.Reason.DIALOG));
    }

    @Test
    void onlyTheLastActionsOwnOpenRequestsCount() {
        monitor.requestStarted(MAIN, "1", "GET", "http://localhost/earlier", false);
        monitor.beginAction();
        monitor.requestStarted(MAIN, "2", "GET", "http://localhost/poll", false);
        monitor.requestStarted(MAIN, "3", "POST", "http://localhost/order", false);
        monitor.requestStarted(MAIN, "4", "GET", "http://localhost/done", false);
        monitor.requestFinished("4");
        monitor.requestStarted(new FrameId("gone"), "5", "GET", "http://localhost/framed", false);
        monitor.frameDetached(new FrameId("gone"));

        assertThat(monitor.state().requests().dataFor(MAIN)).containsExactly("POST http://localhost/order");
    }

    private Arrival arrival() {
        return monitor.awaitNavigation(mark, Readiness.LOADED, Deadline.after(Duration.ZERO));
    }

    private static void fails(ErrorCode code, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        PortholeException.class, it -> assertThat(it.code()).isEqualTo(code));
    }
}
