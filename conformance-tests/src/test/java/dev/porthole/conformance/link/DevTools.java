package dev.porthole.conformance.link;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.ExtensionFiles;
import tools.jackson.databind.JsonNode;

/** The browser's real DevTools, opened on a page, with our panel in them. */
final class DevTools {
    private final UsersBrowser.Window panel;

    DevTools(UsersBrowser browser, UsersBrowser.Window page) {
        browser.send("Target.openDevTools", object().put("targetId", page.targetId()));
        UsersBrowser.Window frontEnd = browser.awaitTarget("devtools://");
        browser.awaitTarget("/devtools/devtools.html");
        Waiting.until("DevTools show our panel", () -> {
            frontEnd.evaluate("DevToolsAPI.showPanel('chrome-extension://" + ExtensionFiles.ID + "Porthole')");
            return browser.send("Target.getTargets", object()).toString().contains("/devtools/panel.html");
        });
        panel = browser.awaitTarget("/devtools/panel.html");
        Waiting.until(
                "the panel has its status", () -> text().contains("Selected element") && !text().contains("Starting"));
    }

    /** Makes the Elements panel select an element, as Inspect in the page's menu does. */
    void inspect(String selector) {
        evaluate("chrome.devtools.inspectedWindow.eval(" + literal("inspect(" + element(selector) + ")")
                + ", () => {})");
    }

    void click(String selector) {
        evaluate(element(selector) + ".click()");
    }

    void enter(String selector, String text) {
        evaluate(element(selector) + ".value = " + literal(text));
    }

    void awaitText(String part) {
        try {
            Waiting.until("the panel shows: " + part, () -> text().contains(part));
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + "\nIt shows: " + text(), e);
        }
    }

    JsonNode evaluate(String expression) {
        return panel.evaluate(expression);
    }

    private String text() {
        return evaluate("document.body.innerText").asString("");
    }

    private static String element(String selector) {
        return "document.querySelector(" + literal(selector) + ")";
    }

    private static String literal(String text) {
        return Json.MAPPER.writeValueAsString(text);
    }
}
