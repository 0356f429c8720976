package dev.porthole.engine.internal.page;

import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.engine.internal.PendingWork;
import dev.porthole.engine.internal.tab.PendingDomCapture;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.ReadDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Settle;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;
import dev.porthole.shared.CountDownloads;
import dev.porthole.shared.DomCapture;
import dev.porthole.shared.ListOpenRequests;
import dev.porthole.shared.TakeWaits;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The table of this package's commands. */
public final class PageCommands {
    private PageCommands() {}

    public static void register(EngineHandlers engineHandlers) {
        engineHandlers.onAnyTab(ReadDialog.class, (command, context) -> Dialogs.await(context));
        engineHandlers.onAnyTab(AnswerDialog.class, Dialogs::answer, AnswerDialog.TEXT);
        engineHandlers.on(CaptureDom.class, PageCommands::captureDom);
        engineHandlers.on(CaptureDomLater.class, PageCommands::captureDomLater);
        engineHandlers.on(Settle.class, (command, context) -> PendingWork.requireIdle(context));
        engineHandlers.on(CountDownloads.class, (command, context) -> countDownloads(context));
        engineHandlers.onAnyTab(
                TakeWaits.class, (command, context) -> context.tab().waits().take());
        engineHandlers.onAnyTab(ListOpenRequests.class, PageCommands::listOpenRequests, ListOpenRequests.UNANSWERED);
        engineHandlers.on(Evaluate.class, Scripts::evaluate, Evaluate.ARGUMENTS, Evaluate.ISOLATED);
        engineHandlers.onAnyTab(
                Screenshot.class, Screenshots::take, Screenshot.FULL_PAGE, Screenshot.JPEG_QUALITY, Screenshot.CLIP);
    }

    private static int countDownloads(CommandContext context) {
        TabState tab = context.tab();
        if (!context.lastAttempt()) {
            PendingWork.requireIdle(context);
        }
        // A link's download attribute is seen in the page, and a server's attachment as a navigation that ends.
        return Math.max(context.page(context.mainFrame()).downloadsSinceAction(), tab.hasAbortedNavigation() ? 1 : 0);
    }

    private static List<String> listOpenRequests(ListOpenRequests command, CommandContext context) {
        TabState tab = context.tab();
        boolean unanswered = command.options().isOn(ListOpenRequests.UNANSWERED);
        return tab.read(
                () -> unanswered ? tab.requests().unanswered() : tab.requests().all());
    }

    private static DomCapture captureDom(CaptureDom command, CommandContext context) {
        return context.page(context.mainFrame()).captureDom(command.since());
    }

    private static CompletableFuture<DomCapture> captureDomLater(CaptureDomLater command, CommandContext context) {
        var order = new PendingDomCapture(command.since(), new CompletableFuture<>());
        context.tab().actionState().order(order);
        return order.result();
    }
}
