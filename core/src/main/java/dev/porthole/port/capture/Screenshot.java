package dev.porthole.port.capture;

import dev.porthole.port.Box;
import dev.porthole.port.Bytes;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Pictures an element, or with {@link Query#PAGE} the viewport, as a PNG with the device's pixels. Fails with {@code
 * LIMIT_EXCEEDED} past 50 million pixels.
 */
public record Screenshot(TabId tab, Query target, Options<Screenshot> options)
        implements TabCommand<Bytes>, Trait.Costly, Trait.Incidental {
    /** Pictures the whole page, not only the viewport. */
    public static final Option<Screenshot, Boolean> FULL_PAGE = Option.of(Screenshot.class, "fullPage");

    /** Makes a JPEG of this quality, from 1 to 100. */
    public static final Option<Screenshot, Integer> JPEG_QUALITY = Option.of(Screenshot.class, "jpegQuality");

    /** Pictures this part of the viewport alone. */
    public static final Option<Screenshot, Box> CLIP = Option.of(Screenshot.class, "clip");

    public Screenshot(TabId tab, Query target) {
        this(tab, target, Options.none());
    }
}
