package dev.porthole.port.capture;

import dev.porthole.port.Bytes;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Prints the page, with its backgrounds, as a PDF on A4 paper. */
public record PrintPdf(TabId tab, Options<PrintPdf> options) implements TabCommand<Bytes>, Trait.Slow, Trait.Costly {
    /** Turns the paper on its side. */
    public static final Option<PrintPdf, Boolean> LANDSCAPE = Option.of(PrintPdf.class, "landscape");

    /** The paper's size, at 96 pixels an inch. */
    public static final Option<PrintPdf, Size> PAPER = Option.of(PrintPdf.class, "paper");

    public PrintPdf(TabId tab) {
        this(tab, Options.none());
    }
}
