package dev.porthole.report.internal.timeline;

import dev.porthole.port.Element;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Found;
import dev.porthole.report.internal.format.Picture;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An image of a page state, with the elements in it that its steps used.
 *
 * @param missing why there is no picture; empty if there is one
 */
record RenderedSnapshot(String url, @Nullable Picture picture, String missing, Map<Sought, Element> found) {
    /**
     * A step's target.
     *
     * @param matched what the command said that it matched, if it did
     */
    record Sought(Query target, @Nullable Element matched) {
        /** Empty if in doubt: no highlight is better than a wrong one. */
        Optional<Element> among(List<Found> matches) {
            List<Element> fitting = matches.stream()
                    .filter(Found::visible)
                    .map(Found::element)
                    .filter(element -> matched == null || element.role().equals(matched.role()))
                    .toList();
            return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
        }
    }
}
