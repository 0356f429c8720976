package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.PendingWork;
import dev.porthole.engine.internal.read.LookupFailures;
import dev.porthole.engine.internal.read.VirtualListNote;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.port.Query;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A query's element. If the page has not drawn it, virtual lists are scrolled and an open calendar is turned. */
final class QueryTarget implements Target {
    /** Most targets that are missing at first appear by themselves, and scrolling could disturb that. */
    private static final Duration SEARCH_DELAY = Duration.ofMillis(100);

    private final Action action;
    private final CommandContext context;
    private final Query query;
    private final String purpose;

    /** What a search found that the query does not lead to, such as a cell far from its row's name. */
    private @Nullable PageElement found;

    QueryTarget(Action action, Query query, String purpose) {
        this.action = action;
        this.query = query;
        this.purpose = purpose;
        context = action.context();
    }

    @Override
    public <T> Found<T> apply(Call<T> call) {
        action.seek(query);
        try {
            return lookUp(call);
        } catch (NotReadyException notReady) {
            if (notReady.problem().code() != ErrorCode.NOT_FOUND || !isTimeToSearch() || !search()) {
                throw new NotReadyException(VirtualListNote.added(notReady.problem(), context, query, purpose));
            }
            return lookUp(call);
        }
    }

    private <T> Found<T> lookUp(Call<T> call) {
        return found == null
                ? LookupFailures.requireOne(context, query, purpose, call)
                : Target.of(action, found).apply(call);
    }

    private boolean isTimeToSearch() {
        return context.hasWaited(SEARCH_DELAY) && PendingWork.isIdle(context);
    }

    /** Returns false if there was nowhere to search. */
    private boolean search() {
        if (!(context.one(query, purpose, ELEMENT.none()) instanceof Lookup.Missing<?> missing)) {
            return true;
        }
        boolean searched = false;
        for (Lookup.Searched document : missing.searched()) {
            if (found == null && context.page(document.frame()).beginSearch(document.steps(), purpose)) {
                // An action of its own: a calendar that has been turned is no reason not to try the click again.
                new Action(context).run(search -> {
                    search.seek(query);
                    found = new Procedure(search, document.frame()).run().orElse(null);
                });
                // A list that was scrolled back must draw its rows again before anything reads them.
                action.awaitFrames(document.frame());
                searched = true;
            }
        }
        return searched;
    }
}
