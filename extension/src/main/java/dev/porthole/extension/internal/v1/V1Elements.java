package dev.porthole.extension.internal.v1;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Click;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finding, reading and acting on elements by CSS. */
record V1Elements(V1Tabs tabs) {
    /** Short, so that a wait that we have given up does not run on in the extension. */
    private static final long LONGEST_WAIT_MILLIS = 1000;

    /** Version 1 errors are only text. These say that no input was sent, so the attempt may be repeated. */
    private static final Map<String, ErrorCode> NOT_YET = Map.of(
            "Element not found", ErrorCode.NOT_FOUND,
            "Element is not visible", ErrorCode.NOT_VISIBLE,
            "Element is covered", ErrorCode.COVERED,
            "Element is disabled", ErrorCode.DISABLED,
            "Element does not take text", ErrorCode.WRONG_KIND);

    Attempt<Acted> click(Click command, Deadline deadline) {
        return withOne(command.tab(), command.target(), deadline, selection -> {
            ObjectNode params = object().put("index", selection.index());
            return act(command.tab(), selection, "click", params, deadline);
        });
    }

    Attempt<Acted> type(TabId tab, Query target, Text text, boolean append, Deadline deadline) {
        if (target.isPage()) {
            throw V1Pages.unsupported("Type without a target");
        }
        return withOne(tab, target, deadline, selection -> {
            if (selection.index() != 0) {
                throw V1Pages.unsupported("typing into any but a selector's first match");
            }
            return act(
                    tab, selection, "type", object().put("text", text.reveal()).put("append", append), deadline);
        });
    }

    List<Found> find(FindElements command, Deadline deadline) {
        SelectorMatches selection = select(command.tab(), command.target(), deadline);
        return command.target().last().position() == Query.Step.ONLY
                ? selection.matches()
                : selection.meant().stream().map(selection.matches()::get).toList();
    }

    Attempt<String> text(ReadText command, Deadline deadline) {
        TabId tab = command.tab();
        if (command.target().isPage()) {
            return Attempt.done(extract(tab, "", deadline).asString(""));
        }
        return withOne(tab, command.target(), deadline, selection -> {
            JsonNode texts = extract(tab, SelectorMatches.selectorOf(command.target()), deadline);
            return texts.size() == selection.matches().size()
                    ? Attempt.done(texts.path(selection.index()).asString("").strip())
                    : Attempt.notReady(selection.problem(ErrorCode.NOT_FOUND));
        });
    }

    Attempt<Optional<String>> attribute(ReadAttribute command, Deadline deadline) {
        return withOne(
                command.tab(),
                command.target(),
                deadline,
                selection -> Attempt.done(
                        Optional.ofNullable(selection.one().attributes().get(command.name()))));
    }

    SelectorMatches select(TabId tab, Query target, Deadline deadline) {
        ObjectNode params = object().put("selector", SelectorMatches.selectorOf(target));
        try {
            return SelectorMatches.of(
                    target, tabs.call(tab, "findElements", params, deadline).path("elements"));
        } catch (PortholeException e) {
            if (reasonOf(e).contains("not a valid selector")) {
                throw new PortholeException(
                        Problem.of(ErrorCode.INVALID_SELECTOR).with(Problem.SOUGHT, target));
            }
            if (reasonOf(e).matches("(?s).*(navigated or closed|Cannot find context|was destroyed|was removed).*")) {
                return new SelectorMatches(target, List.of());
            }
            throw e;
        }
    }

    private <R> Attempt<R> withOne(
            TabId tab, Query target, Deadline deadline, Function<SelectorMatches, Attempt<R>> use) {
        SelectorMatches selection = select(tab, target, deadline);
        Attempt<R> attempt = selection.notOne().map(Attempt::<R>notReady).orElseGet(() -> use.apply(selection));
        if (attempt instanceof Attempt.NotReady && !deadline.expired()) {
            if (selection.matches().isEmpty()) {
                long timeout = Math.max(1, Math.min(LONGEST_WAIT_MILLIS, deadline.remainingMillis()));
                ObjectNode params = object().put("selector", SelectorMatches.selectorOf(target))
                        .put("timeout", timeout);
                tabs.call(tab, "waitForElement", params, deadline);
            } else {
                V1Connection.pause(deadline);
            }
        }
        return attempt;
    }

    private Attempt<Acted> act(
            TabId tab, SelectorMatches selection, String command, ObjectNode params, Deadline deadline) {
        Found found = selection.one();
        Function<ErrorCode, Attempt<Acted>> notYet =
                code -> Attempt.notReady(selection.problem(code).with(Problem.ELEMENT, found.element()));
        if (!found.visible() || found.attributes().containsKey("disabled")) {
            return notYet.apply(found.visible() ? ErrorCode.DISABLED : ErrorCode.NOT_VISIBLE);
        }
        try {
            JsonNode reply = tabs.call(
                    tab, command, params.put("selector", SelectorMatches.selectorOf(selection.target())), deadline);
            if (!reply.path("success").asBoolean(false)) {
                return notYet.apply(command.equals("type") ? ErrorCode.WRONG_KIND : ErrorCode.NOT_FOUND);
            }
            return Attempt.done(new Acted(
                    found.element(),
                    "password".equalsIgnoreCase(found.attributes().get("type"))));
        } catch (PortholeException e) {
            return NOT_YET.entrySet().stream()
                    .filter(known -> reasonOf(e).startsWith(known.getKey()))
                    .map(known -> notYet.apply(known.getValue()))
                    .findFirst()
                    .orElseThrow(() -> e);
        }
    }

    private JsonNode extract(TabId tab, String selector, Deadline deadline) {
        // Sent even when empty: some extensions fail on an optional param that is left out.
        return tabs.call(tab, "extractText", object().put("selector", selector), deadline)
                .path("text");
    }

    private static String reasonOf(PortholeException failure) {
        return failure.code() == ErrorCode.BROWSER_ERROR
                ? failure.problem().get(Problem.REASON).orElse("")
                : "";
    }
}
