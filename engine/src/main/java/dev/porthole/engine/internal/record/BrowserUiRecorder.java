package dev.porthole.engine.internal.record;

import dev.porthole.Text;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Command;
import dev.porthole.port.TabId;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Reload;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Tells what a person does outside the page: in the address bar, with the reload button, and in dialogs. DevTools
 * announces each navigation that a page asks for, so one that starts unannounced is the person's.
 */
final class BrowserUiRecorder {
    private final TabId tab;
    private final Consumer<Command<?>> onAction;
    private String address = "";

    /** Where the page has asked to go; empty once that has started. A page can also drop its request unannounced. */
    private String asked = "";

    private String dialogType = "";
    private boolean agreedToLeave;

    /** Told only when its document arrives, so that a mistyped address is no step. */
    private @Nullable Command<?> underWay;

    BrowserUiRecorder(TabId tab, Consumer<Command<?>> onAction) {
        this.tab = tab;
        this.onAction = onAction;
    }

    synchronized void isAt(String url) {
        address = url;
    }

    synchronized void hear(String method, JsonNode event, Supplier<FrameId> mainFrame) {
        switch (method) {
            case "Page.javascriptDialogOpening" ->
                dialogType = event.path("type").asString("");
            case "Page.javascriptDialogClosed" ->
                answered(
                        event.path("result").asBoolean(false),
                        event.path("userInput").asString(""));
            case "Page.frameNavigated" -> {
                if (!event.path("frame").has("parentId")) {
                    arrived(!event.path("frame").has("unreachableUrl"));
                }
            }
            default -> {
                if (event.path("frameId").asString("").equals(mainFrame.get().value())) {
                    inMainFrame(method, event);
                }
            }
        }
    }

    private void inMainFrame(String method, JsonNode event) {
        String url = event.path("url").asString("");
        switch (method) {
            case "Page.frameRequestedNavigation" -> {
                if (event.path("disposition").asString("").equals("currentTab")) {
                    asked = url;
                }
            }
            case "Page.frameStartedNavigating" -> {
                underWay = withoutFragment(asked).equals(withoutFragment(url))
                        ? null
                        : move(event.path("navigationType").asString(""), url);
                asked = "";
            }
            case "Page.navigatedWithinDocument" -> {
                if (underWay instanceof Navigate typed && typed.url().equals(url)) {
                    arrived(true);
                }
                asked = asked.equals(url) ? "" : asked;
            }
            default -> {}
        }
    }

    private static String withoutFragment(String url) {
        return url.split("#", 2)[0];
    }

    private @Nullable Command<?> move(String type, String url) {
        if (type.startsWith("reload")) {
            return type.equals("reload") ? new Reload(tab) : new Reload(tab, Reload.BYPASS_CACHE.is(true));
        }
        // Within an origin the page script tells of a step through history, since it knows the direction.
        boolean toldByPage = type.startsWith("history") && WebOrigin.of(url).equals(WebOrigin.of(address));
        return toldByPage || !url.startsWith("http") ? null : new Navigate(tab, url);
    }

    private void arrived(boolean loaded) {
        if (loaded && underWay != null) {
            onAction.accept(underWay);
        }
        if (loaded && agreedToLeave) {
            onAction.accept(new AnswerDialog(tab, true));
        }
        underWay = null;
        agreedToLeave = false;
    }

    private void answered(boolean accepted, String text) {
        if (!dialogType.equals("beforeunload")) {
            onAction.accept(
                    accepted && dialogType.equals("prompt")
                            ? new AnswerDialog(tab, true, AnswerDialog.TEXT.is(Text.of(text)))
                            : new AnswerDialog(tab, accepted));
        } else if (!asked.isEmpty()) {
            onAction.accept(new AnswerDialog(tab, accepted));
            asked = accepted ? asked : "";
        } else {
            // The answer follows the move that raised the question; closing the window raises it too, and is no move.
            agreedToLeave = accepted;
            underWay = accepted ? underWay : null;
        }
    }
}
