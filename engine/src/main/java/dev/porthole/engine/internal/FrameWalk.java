package dev.porthole.engine.internal;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.Lookup.Ambiguous;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.Lookup.FoundAll;
import dev.porthole.engine.internal.Lookup.Missing;
import dev.porthole.engine.internal.Lookup.Searched;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.IntoFrame;
import dev.porthole.engine.internal.script.PageApi.Match;
import dev.porthole.engine.internal.script.PageApi.NoMatch;
import dev.porthole.engine.internal.script.PageApi.Search;
import dev.porthole.engine.internal.script.PageApi.Several;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Resolves one query: through the frames that it names, and into a document's frames when that has no match. */
final class FrameWalk<T> {
    private static final int MAX_DEPTH = 12;

    private final CommandContext context;
    private final Query query;
    private final String purpose;
    private final Call<T> call;
    private final boolean all;

    private final List<Hit> hits = new ArrayList<>();
    private final List<Searched> searched = new ArrayList<>();
    private final List<PageElement> rivals = new ArrayList<>();
    private int ambiguousStep = -1;
    private boolean passedOver;
    private boolean blockedToo;

    /** A match, and the step at which its document was entered; {@code applied} unless it was only probed. */
    private record Hit(FrameId frame, Match match, int from, boolean applied) {}

    FrameWalk(CommandContext context, Query query, String purpose, Call<T> call, boolean all) {
        this.context = context;
        this.query = query;
        this.purpose = purpose;
        this.call = call;
        this.all = all;
    }

    Lookup<T> run() {
        long began = System.nanoTime();
        search(context.mainFrame(), 0, true, 0);
        if (passedOver && hits.isEmpty() && rivals.isEmpty()) {
            // What is inert, or in an inert frame, is the match when nothing else is.
            blockedToo = true;
            searched.clear();
            search(context.mainFrame(), 0, true, 0);
        }
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        context.tab().actionState().earlyExplanation.searched(took, !hits.isEmpty() && rivals.isEmpty());
        int last = query.steps().size() - 1;
        if (ambiguousStep >= 0 && ambiguousStep < last) {
            return new Ambiguous<>(rivals, new Query(query.steps().subList(0, ambiguousStep + 1)));
        }
        if (hits.isEmpty() && rivals.isEmpty()) {
            return nothing();
        }
        if (all) {
            return new FoundAll<>(
                    hits.stream().map(hit -> found(hit.frame(), hit.match())).toList());
        }
        if (hits.size() > 1 || !rivals.isEmpty()) {
            hits.forEach(
                    hit -> rivals.add(new PageElement(hit.frame(), hit.match().handle())));
            return new Ambiguous<>(rivals, query);
        }
        Hit only = hits.get(0);
        if (!((only.applied() ? only.match() : ask(only.frame(), only.from(), true)) instanceof Match match)) {
            throw new Interruption(Interruption.Reason.NAVIGATED);
        }
        context.loadWait().targetFound();
        return found(only.frame(), match);
    }

    private Lookup<T> nothing() {
        if (all && searched.stream().anyMatch(each -> each.stepsLeft() == 0 && !each.isRef())) {
            return new FoundAll<>(List.of());
        }
        Searched first = searched.get(0);
        if (searched.stream().allMatch(Searched::isRef)) {
            Query ref = Query.of(first.steps().get(first.step()));
            throw new PortholeException(Problem.of(ErrorCode.STALE_REF).with(Problem.SOUGHT, ref));
        }
        return new Missing<>(searched);
    }

    /** @param sole whether no other frame can hold a rival, so that a function with effects may run at once */
    private void search(FrameId frame, int from, boolean sole, int depth) {
        boolean apply = sole || all;
        Search answer = ask(frame, from, apply);
        if (answer instanceof Match match) {
            hits.add(new Hit(frame, match, from, apply));
        } else if (answer instanceof Several several) {
            several.handles().forEach(handle -> rivals.add(new PageElement(frame, handle)));
            int step = from + several.step();
            ambiguousStep = ambiguousStep < 0 ? step : Math.min(ambiguousStep, step);
        } else if (answer instanceof IntoFrame hop) {
            context.namedFrame(frame, hop.handle())
                    .ifPresentOrElse(
                            child -> search(child, from + hop.step() + 1, sole, depth + 1),
                            () -> searched.add(new Searched(frame, stepsFrom(from), hop.step())));
        } else if (answer instanceof NoMatch none) {
            passedOver |= none.passedOver();
            searched.add(new Searched(frame, stepsFrom(from), none.step()));
            List<String> iframes = depth < MAX_DEPTH ? none.frames() : List.of();
            for (String iframe : iframes) {
                context.childFrame(frame, iframe)
                        .ifPresent(child -> search(child, from + none.step(), sole && iframes.size() == 1, depth + 1));
            }
        }
    }

    private Search ask(FrameId frame, int from, boolean apply) {
        PageApi page = context.page(frame);
        Call<?> sent = apply ? call : ELEMENT.none();
        if (all) {
            return page.all(stepsFrom(from), purpose, blockedToo, sent.name(), sent.args());
        }
        return context.loadWait()
                .search(
                        frame,
                        unless -> page.one(stepsFrom(from), purpose, blockedToo, unless, sent.name(), sent.args()));
    }

    private List<Query.Step> stepsFrom(int from) {
        return query.steps().subList(from, query.steps().size());
    }

    private Found<T> found(FrameId frame, Match match) {
        return new Found<>(frame, match.handle(), call.read(match.value()));
    }
}
