package dev.porthole.report.internal.timeline;

import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.emulation.Emulate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page between two steps. Steps that saw no change share one, so states are compared by identity. */
final class PageState {
    /** What the browser really showed. */
    record Photo(String url, Bytes jpeg, String snapshot) {}

    /** A whole capture of the document, and the changes since; empty if it could not be captured. */
    final List<String> captures;

    /** What the session emulated at that moment. */
    final Options<Emulate> emulation;

    final @Nullable Photo photo;

    /** Why there are no captures; empty if there are. */
    final String missing;

    PageState(List<String> captures, Options<Emulate> emulation) {
        this(captures, emulation, null, "");
    }

    private PageState(List<String> captures, Options<Emulate> emulation, @Nullable Photo photo, String missing) {
        this.captures = List.copyOf(captures);
        this.emulation = emulation;
        this.photo = photo;
        this.missing = missing;
    }

    static PageState missing(String why) {
        return new PageState(List.of(), Options.none(), null, why);
    }

    PageState with(Photo taken) {
        return new PageState(captures, emulation, taken, missing);
    }
}
