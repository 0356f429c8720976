package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.ElementApi.InFrame;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import java.util.Optional;
import java.util.function.Function;

/** What an action is aimed at: a query, resolved afresh at each call, or an element that a step has led to. */
interface Target {
    /**
     * Calls a page function on the element.
     *
     * @throws NotReadyException unless exactly one element matches
     */
    <T> Found<T> apply(Call<T> call);

    static Target of(Action action, Query query, String purpose) {
        return new QueryTarget(action, query, purpose);
    }

    static Target of(Action action, PageElement element) {
        return new Target() {
            @Override
            public <T> Found<T> apply(Call<T> call) {
                return new Found<>(
                        element.frame(), element.handle(), action.context().call(element, call));
            }
        };
    }

    /** Returns the root element of the frame that an iframe shows, or another that a page function picks there. */
    static Target inside(Action action, FrameId parent, InFrame iframe, Function<PageApi, Optional<String>> picker) {
        CommandContext context = action.context();
        Problem empty = Problem.of(ErrorCode.WRONG_KIND).with(Problem.REASON, "The frame holds nothing to act on.");
        FrameId frame = context.childFrame(parent, iframe.frame()).orElseThrow(() -> new NotReadyException(empty));
        String handle = picker.apply(context.page(frame)).orElseThrow(() -> new NotReadyException(empty));
        return of(action, new PageElement(frame, handle));
    }
}
