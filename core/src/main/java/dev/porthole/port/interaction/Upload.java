package dev.porthole.port.interaction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.nio.file.Path;
import java.util.List;

/**
 * Gives files to a file input, hidden or not; no files clear it. Fails with {@code FILE_ERROR} if one cannot be read,
 * and with {@code UPLOAD_REJECTED} if the input does not take their type or number.
 */
public record Upload(TabId tab, Query target, List<Path> files, Options<Upload> options)
        implements TabCommand<Acted>, Trait.Verified {
    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<Upload, Boolean> UNVERIFIED = Option.of(Upload.class, "unverified");

    public Upload {
        files = List.copyOf(files);
    }

    public Upload(TabId tab, Query target, List<Path> files) {
        this(tab, target, files, Options.none());
    }

    @Override
    public Upload unverified() {
        return new Upload(tab, target, files, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}
