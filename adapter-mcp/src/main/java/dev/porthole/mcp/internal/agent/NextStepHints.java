package dev.porthole.mcp.internal.agent;

import java.util.function.Predicate;

/** What to do next, in terms of the tools that this client is offered. Empty if none of them helps. */
record NextStepHints(Predicate<String> offered) {
    String onStaleRef() {
        return first(
                "browser_find",
                        "Take a new browser_snapshot and use a ref from it, or send the element's name as the target.",
                "browser_snapshot", "Take a new browser_snapshot and use a ref from it.",
                "read_page", "Get a new ref from read_page or find.");
    }

    String onFailedNavigation() {
        return first(
                "browser_navigate_back", "Go on with browser_navigate or browser_navigate_back.",
                "browser_go_back", "Go on with browser_navigate or browser_go_back.",
                "navigate", "Go on with navigate, to an address or \"back\".");
    }

    String onDialog() {
        return first(
                "browser_handle_dialog", "Answer it with browser_handle_dialog.",
                "browser_press_key", "Accept it with the key Enter, or dismiss it with Escape, by browser_press_key.",
                "computer", "Accept it with the key Enter, or dismiss it with Escape, by computer.",
                "browser_close_tab", "Have the user answer it, or use browser_close_tab.");
    }

    String onBusyPage() {
        return first(
                "browser_wait_for", "Use browser_wait_for.",
                "browser_wait", "Use browser_wait.",
                "computer", "Use computer's action wait.");
    }

    String onMoreChanges() {
        return first("browser_snapshot", "See browser_snapshot.", "read_page", "See read_page.");
    }

    String onMoreLines(String cursor) {
        return first(
                "browser_find",
                "Read on with browser_snapshot {\"cursor\":\"" + cursor + "\"}, or use browser_find.",
                "read_page",
                "Use read_page or find.");
    }

    String onNewTab(int index, int number, String words) {
        return offered.test("browser_tabs")
                ? "Tab " + index + " opened: " + words + ". Go there with browser_tabs."
                : "A tab opened" + (offered.test("tabs_context") ? ", with tabId " + number : "") + ": " + words + ".";
    }

    private String first(String... toolsAndSentences) {
        for (int i = 0; i < toolsAndSentences.length; i += 2) {
            if (offered.test(toolsAndSentences[i])) {
                return toolsAndSentences[i + 1];
            }
        }
        return "";
    }
}
