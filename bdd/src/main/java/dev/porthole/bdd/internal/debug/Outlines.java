package dev.porthole.bdd.internal.debug;

import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.bdd.Targets;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.shared.Resources;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Shows a person what is on the page, and what a target matches there. */
final class Outlines {
    private static final int MOST = 20;
    private static final String SCRIPT =
            Resources.text(Outlines.class, "outline.js").replaceFirst("(?s).*?export ", "");

    private final LiveScenario live;
    private final List<Evaluate> erasers = new ArrayList<>();

    Outlines(LiveScenario live) {
        this.live = live;
    }

    String tree() {
        Page page = live.context().page();
        return page.browser().execute(new Snapshot(page.id(), Query.PAGE, Snapshot.REFS.is(false)));
    }

    /** Lists the matches, and outlines them until {@link #clear}. */
    void show(String target) {
        clear();
        if (target.isEmpty()) {
            throw StepPrompt.refusal("Give a target, as in: :show the \"Save\" button");
        }
        Page page = live.context().page();
        Query query =
                Targets.parseLoosely(live.context().variables().expand(target).reveal());
        List<Found> all = page.browser().execute(new FindElements(page.id(), query, FindElements.REFS.is(true)));
        List<Found> shown = all.stream().limit(MOST).toList();
        live.say(query + " matches " + (all.isEmpty() ? "nothing" : all.size()) + (all.isEmpty() ? "." : ":"));
        shown.forEach(found -> live.say("  " + describe(found)));
        if (all.size() > MOST) {
            live.say("  and " + (all.size() - MOST) + " more");
        }
        for (Found found : shown) {
            if (found.visible()) {
                page.browser().execute(outline(page, found, true));
                erasers.add(outline(page, found, false));
            }
        }
    }

    void clear() {
        for (Evaluate eraser : erasers) {
            try {
                live.context().browser().execute(eraser, Duration.ZERO);
            } catch (PortholeException gone) {
                LoggerFactory.getLogger(Outlines.class).debug("An outlined element is gone", gone);
            }
        }
        erasers.clear();
    }

    private static Evaluate outline(Page page, Found found, boolean drawn) {
        return new Evaluate(
                page.id(),
                Targets.parseLoosely(found.ref()),
                SCRIPT,
                Evaluate.ARGUMENTS.is(List.of(drawn)).with(Evaluate.ISOLATED, true));
    }

    private String describe(Found found) {
        var element = found.element();
        return (element.role().isEmpty() ? element.tag() : element.role()) + " "
                + Quoted.write(live.secrets().mask(element.name()))
                + (found.visible()
                        ? " at " + Math.round(element.box().x()) + ", "
                                + Math.round(element.box().y())
                        : ", hidden");
    }
}
