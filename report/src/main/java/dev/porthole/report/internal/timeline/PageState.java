package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page between two steps. Steps that saw no change share one, so states are compared by identity. */
final class PageState {
    /** What the browser really showed. */
    record Photo(String url, Bytes jpeg, String snapshot) {}

    /** A whole capture of the document, and the changes since; empty if it could not be captured. */
    final List<String> captures;

    final Size viewport;
    final @Nullable Photo photo;

    PageState(List<String> captures, Size viewport, @Nullable Photo photo) {
        this.captures = List.copyOf(captures);
        this.viewport = viewport;
        this.photo = photo;
    }
}
