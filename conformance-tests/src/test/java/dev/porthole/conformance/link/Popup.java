package dev.porthole.conformance.link;

import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import tools.jackson.databind.JsonNode;

/** The extension's popup, in a background tab, so that the tab in front is the one that it offers to share. */
final class Popup {
    static final String ADDRESS = "chrome-extension://" + ExtensionFiles.ID + "/popup/popup.html";

    private final UsersBrowser.Window window;

    Popup(UsersBrowser browser) {
        window = browser.open(ADDRESS, false);
        Waiting.until("the popup has its status", () -> !text().contains("Starting"));
    }

    String text() {
        return window.evaluate("document.body.innerText").asString("");
    }

    void awaitText(String part) {
        try {
            Waiting.until("the popup shows: " + part, () -> text().contains(part));
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + "\nIt shows: " + text(), e);
        }
    }

    void click(String selector) {
        String element = element(selector);
        Waiting.until(
                selector + " can be clicked",
                () -> window.evaluate(element + "?.matches(':enabled, summary') && " + element + ".checkVisibility()")
                        .asBoolean(false));
        window.evaluate(element + ".click()");
    }

    void enter(String selector, String text) {
        window.evaluate(element(selector) + ".value = " + Json.MAPPER.writeValueAsString(text) + ";" + element(selector)
                + ".dispatchEvent(new Event('change'))");
    }

    void pair(String code) {
        enter("#code", code);
        click("#pair");
    }

    /** Runs with the extension's own rights, which see every tab and group. */
    JsonNode inspect(String expression) {
        return window.evaluate(expression);
    }

    UsersBrowser.Window window() {
        return window;
    }

    private static String element(String selector) {
        return "document.querySelector(" + Json.MAPPER.writeValueAsString(selector) + ")";
    }
}
