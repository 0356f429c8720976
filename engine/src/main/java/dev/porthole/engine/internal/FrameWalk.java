package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.Lookup.Ambiguous;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.Lookup.FoundAll;
import dev.porthole.engine.internal.Lookup.Missing;
import dev.porthole.engine.internal.Lookup.Rival;
import dev.porthole.engine.internal.Lookup.Searched;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Resolves one query: through the frames that it names, and into a document's frames when that has no match. */
final class FrameWalk {
    private static final int MAX_DEPTH = 12;

    private final CommandContext context;
    private final Query query;
    private final String purpose;
    private final String function;
    private final @Nullable Object args;
    private final boolean all;

    private final List<Hit> hits = new ArrayList<>();
    private final List<Searched> searched = new ArrayList<>();
    private final List<Rival> rivals = new ArrayList<>();
    private int ambiguousStep = -1;
    private boolean passedOver;
    private boolean blockedToo;

    /** A match, and the step at which its document was entered; {@code applied} unless it was only probed. */
    private record Hit(Found found, int from, boolean applied) {}

    FrameWalk(
            CommandContext context, Query query, String purpose, String function, @Nullable Object args, boolean all) {
        this.context = context;
        this.query = query;
        this.purpose = purpose;
        this.function = function;
        this.args = args;
        this.all = all;
    }

    Lookup run() {
        search(context.mainFrame(), 0, true, 0);
        if (passedOver && hits.isEmpty() && rivals.isEmpty()) {
            // What is inert, or in an inert frame, is the match when nothing else is.
            blockedToo = true;
            searched.clear();
            search(context.mainFrame(), 0, true, 0);
        }
        int last = query.steps().size() - 1;
        if (ambiguousStep >= 0 && ambiguousStep < last) {
            return new Ambiguous(rivals, new Query(query.steps().subList(0, ambiguousStep + 1)));
        }
        if (hits.isEmpty() && rivals.isEmpty()) {
            return nothing();
        }
        if (all) {
            return new FoundAll(hits.stream().map(Hit::found).toList());
        }
        if (hits.size() > 1 || !rivals.isEmpty()) {
            hits.forEach(
                    hit -> rivals.add(new Rival(hit.found().frame(), hit.found().handle())));
            return new Ambiguous(rivals, query);
        }
        Hit only = hits.get(0);
        if (only.applied()) {
            return only.found();
        }
        JsonNode answer = ask(only.found().frame(), only.from(), true);
        if (!answer.path("state").asString().equals("found")) {
            throw new Interruption(Interruption.Reason.NAVIGATED);
        }
        return found(only.found().frame(), answer);
    }

    private Lookup nothing() {
        for (Searched each : searched) {
            if (each.step() < each.steps().size() - 1) {
                continue;
            }
            if (all && each.steps().get(each.step()).by() != Query.By.REF) {
                return new FoundAll(List.of());
            }
        }
        Searched first = searched.get(0);
        if (searched.stream().allMatch(each -> each.steps().get(each.step()).by() == Query.By.REF)) {
            Query ref = Query.of(first.steps().get(first.step()));
            throw new PortholeException(Problem.of(ErrorCode.STALE_REF).with(Problem.SOUGHT, ref));
        }
        return new Missing(searched);
    }

    /** @param sole whether no other frame can hold a rival, so that a function with effects may run at once */
    private void search(FrameId frame, int from, boolean sole, int depth) {
        boolean apply = sole || all;
        JsonNode answer = ask(frame, from, apply);
        int step = from + answer.path("step").asInt(0);
        switch (answer.path("state").asString()) {
            case "found" -> hits.add(new Hit(found(frame, answer), from, apply));
            case "many" -> {
                answer.path("handles").forEach(handle -> rivals.add(new Rival(frame, handle.asString())));
                ambiguousStep = ambiguousStep < 0 ? step : Math.min(ambiguousStep, step);
            }
            case "hop" -> {
                Optional<FrameId> child =
                        context.namedFrame(frame, answer.path("handles").path(0).asString());
                if (child.isPresent()) {
                    search(child.get(), step + 1, sole, depth + 1);
                } else {
                    searched.add(new Searched(frame, stepsFrom(from), step - from));
                }
            }
            default -> {
                passedOver |= answer.path("passedOver").asBoolean(false);
                searched.add(new Searched(frame, stepsFrom(from), step - from));
                if (depth < MAX_DEPTH) {
                    searchFramesOf(frame, answer.path("frames"), step, sole, depth);
                }
            }
        }
    }

    private void searchFramesOf(FrameId frame, JsonNode iframes, int step, boolean sole, int depth) {
        for (JsonNode iframe : iframes) {
            context.childFrame(frame, iframe.asString())
                    .ifPresent(child -> search(child, step, sole && iframes.size() == 1, depth + 1));
        }
    }

    private JsonNode ask(FrameId frame, int from, boolean apply) {
        var search = Json.object("steps", stepsFrom(from), "purpose", purpose, "blockedToo", blockedToo);
        search.putAll(Json.object("name", apply ? function : "none", "args", args));
        return context.call(frame, all ? "all" : "one", search);
    }

    private List<Query.Step> stepsFrom(int from) {
        return query.steps().subList(from, query.steps().size());
    }

    private static Found found(FrameId frame, JsonNode answer) {
        return new Found(frame, answer.path("handle").asString(), answer.path("value"));
    }
}
