package dev.porthole.engine.internal.read;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Linker;
import dev.porthole.engine.internal.Visit;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Attempt;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.shared.Glance;
import java.time.Duration;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Takes the snapshot of a page that has come to rest. The page script knows its signs, and we know its requests. */
final class Glances {
    /** A negative check that comes sooner than this after a glance still waits for the page in full. */
    private static final Duration DOUBT = Duration.ofMillis(100);

    private Glances() {}

    static Attempt<Optional<Glance.Sight>> take(Glance command, Visit visit) {
        FrameId main = visit.mainFrame();
        if (!visit.tab().wasGuarded() || visit.tab().isSettled() || !isOffTheNetwork(visit.tab(), main)) {
            return Attempt.done(Optional.empty());
        }
        JsonNode seen = visit.call(
                main, "glance", Json.object("depth", Snapshots.EVERY_LEVEL, "refs", true), Visit.After.ANSWER);
        if (seen.path("unwatched").asBoolean(false)) {
            visit.driver()
                    .runScript(
                            main, false, Errands.INSTALL, null, visit.deadline().withGrace());
        }
        if (!seen.has("lines") || !isOffTheNetwork(visit.tab(), main)) {
            return Attempt.done(Optional.empty());
        }
        visit.tab().markSettledIn(DOUBT);
        String snapshot = String.join("\n", Readings.strings(seen.path("lines")));
        return Attempt.done(Optional.of(new Glance.Sight(seen.path("url").asString(), snapshot)));
    }

    private static boolean isOffTheNetwork(TabState tab, FrameId main) {
        return tab.read(() -> !tab.requests().hasBegunAny() && tab.loads().rests(main, Readiness.PARSED));
    }

    private static final class Errands {
        static final String INSTALL = "() => " + Linker.link("errands.js") + ".start()";
    }
}
