package dev.porthole.port.interaction;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.nio.file.Path;

/**
 * Drops a file at a place in the viewport, as from the desktop, with scripted events. Fails with {@code
 * UPLOAD_REJECTED} if nothing there takes a drop, or a frame of another origin is there; with {@code FILE_ERROR} if the
 * file cannot be read; and with {@code LIMIT_EXCEEDED} past 16 MiB.
 */
public record DropFile(TabId tab, Point at, Path file, Options<DropFile> options)
        implements TabCommand<Ok>, Trait.Verified {
    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<DropFile, Boolean> UNVERIFIED = Option.of(DropFile.class, "unverified");

    public DropFile(TabId tab, Point at, Path file) {
        this(tab, at, file, Options.none());
    }

    @Override
    public DropFile unverified() {
        return new DropFile(tab, at, file, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}
