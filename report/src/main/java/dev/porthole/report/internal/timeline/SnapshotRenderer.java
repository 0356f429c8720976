package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Element;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.report.internal.format.Media;
import dev.porthole.report.internal.format.Picture;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Renders the recorded DOM snapshots to images after the scenario. Only then is it known that they are needed, and
 * which values are secrets.
 */
final class SnapshotRenderer {
    private static final Duration BUDGET = Duration.ofSeconds(15);

    private final TraceSessionAccess access;
    private final ReplayTab replayTab;
    private final Deadline deadline = Deadline.after(BUDGET);

    SnapshotRenderer(TraceSessionAccess access, ReplayTab replayTab) {
        this.access = access;
        this.replayTab = replayTab;
    }

    RenderedSnapshot render(PageState state, Set<RenderedSnapshot.Sought> targets) {
        var page = new RecordedPage(state.captures, access::mask);
        PageState.Photo photo = state.photo;
        boolean showsSecret = photo != null
                && (page.hadSecret() || !access.mask(photo.snapshot()).equals(photo.snapshot()));
        if (photo != null && !showsSecret) {
            var picture = new Picture(
                    photo.url(), page.width(), page.height(), false, imageOf(photo.jpeg()), photo.snapshot());
            return new RenderedSnapshot(
                    photo.url(), picture, "", targets.isEmpty() ? Map.of() : find(draw(state, page), targets));
        }
        ReplayTab.Drawing drawing = draw(state, page);
        Map<RenderedSnapshot.Sought, Element> found = find(drawing, targets);
        String flaw = drawing.flaw();
        if (drawing.tab() != null && flaw.isEmpty()) {
            Bytes jpeg = PageCapturer.jpegOf(access, drawing.tab()).orElse(null);
            if (jpeg != null) {
                String snapshot = PageCapturer.snapshotOf(access, drawing.tab());
                var picture = new Picture(page.url(), page.width(), page.height(), true, imageOf(jpeg), snapshot);
                return new RenderedSnapshot(page.url(), picture, "", found);
            }
            flaw = replayTab.giveUp().flaw();
        }
        String missing = showsSecret ? "The screenshot showed a secret, so it was left out. " + flaw : flaw;
        return new RenderedSnapshot(page.url(), null, missing, found);
    }

    private ReplayTab.Drawing draw(PageState state, RecordedPage page) {
        String unrecorded = state.missing + page.unrecorded();
        if (!unrecorded.isEmpty()) {
            return new ReplayTab.Drawing(null, unrecorded);
        }
        return deadline.expired()
                ? new ReplayTab.Drawing(
                        null, "Redrawing stopped after " + BUDGET.toSeconds() + " s, and did the later steps first.")
                : replayTab.draw(page, state.emulation);
    }

    private Map<RenderedSnapshot.Sought, Element> find(
            ReplayTab.Drawing drawing, Set<RenderedSnapshot.Sought> targets) {
        TabId tab = drawing.tab();
        if (tab == null) {
            return Map.of();
        }
        Map<RenderedSnapshot.Sought, Element> found = new HashMap<>();
        for (RenderedSnapshot.Sought sought : targets) {
            access.send(new FindElements(tab, sought.target()))
                    .flatMap(sought::among)
                    .ifPresent(element -> found.put(sought, element));
        }
        return found;
    }

    private static Media imageOf(Bytes jpeg) {
        return new Media("page.jpg", "image/jpeg", jpeg.toBase64());
    }
}
