package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Element;
import dev.porthole.port.SessionId;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.report.internal.format.Media;
import dev.porthole.report.internal.format.Picture;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Renders the recorded DOM snapshots to images after the scenario. Only then is it known that they are needed, and
 * which values are secrets.
 */
final class SnapshotRenderer implements AutoCloseable {
    private static final Duration BUDGET = Duration.ofSeconds(15);

    private final TraceSessionAccess access;
    private final ReplayTab replayTab;
    private final Deadline deadline = Deadline.after(BUDGET);

    SnapshotRenderer(TraceSessionAccess access, SessionId session, Size viewport) {
        this.access = access;
        this.replayTab = new ReplayTab(access, session, viewport);
    }

    Optional<RenderedSnapshot> render(PageState state, Set<RenderedSnapshot.Sought> targets) {
        var page = new RecordedPage(state.captures, access::mask);
        PageState.Photo photo = state.photo;
        if (photo != null && (page.hadSecret() || !access.mask(photo.snapshot()).equals(photo.snapshot()))) {
            photo = null;
        }
        boolean drawable = !state.captures.isEmpty() && !deadline.expired();
        TabId tab = drawable && (photo == null || !targets.isEmpty())
                ? replayTab.draw(page, state.viewport).orElse(null)
                : null;
        Map<RenderedSnapshot.Sought, Element> found = tab == null ? Map.of() : find(tab, targets);
        if (photo != null) {
            var picture = new Picture(
                    photo.url(), page.width(), page.height(), false, imageOf(photo.jpeg()), photo.snapshot());
            return Optional.of(new RenderedSnapshot(picture, found));
        }
        if (tab == null) {
            return Optional.empty();
        }
        Optional<Bytes> shot = PageCapturer.jpegOf(access, tab);
        if (shot.isEmpty()) {
            replayTab.giveUp();
        }
        return shot.map(jpeg -> new Picture(
                        page.url(),
                        page.width(),
                        page.height(),
                        true,
                        imageOf(jpeg),
                        PageCapturer.snapshotOf(access, tab)))
                .map(picture -> new RenderedSnapshot(picture, found));
    }

    @Override
    public void close() {
        replayTab.close();
    }

    private Map<RenderedSnapshot.Sought, Element> find(TabId tab, Set<RenderedSnapshot.Sought> targets) {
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
