package dev.porthole.engine.internal.page;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.Shot;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.read.LookupFailures;
import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageApi.Viewport;
import dev.porthole.port.Box;
import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.capture.Screenshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out which part of the page a screenshot shows. */
final class Screenshots {
    private static final long MAX_PIXELS = 50_000_000;

    private Screenshots() {}

    static Bytes take(Screenshot command, CommandContext context) {
        context.tab().requireUsable();
        Options<Screenshot> options = command.options();
        Box clip = options.get(Screenshot.CLIP).orElse(null);
        boolean fullPage = options.isOn(Screenshot.FULL_PAGE);
        int quality = options.get(Screenshot.JPEG_QUALITY).orElse(100);
        requireSense(command, clip, fullPage, quality);
        if (!command.target().isPage()) {
            var found = LookupFailures.requireOne(context, command.target(), "any", ELEMENT.frameForPicture());
            if (found.value() instanceof Outcome.NotReady<Box> notReady) {
                throw new NotReadyException(notReady.why().problem().with(Problem.SOUGHT, command.target()));
            }
            if (!found.frame().equals(context.mainFrame())) {
                // A frame of another process scrolls the page around it a moment later.
                context.page(found.frame(), After.FRAMES).none();
            }
            Box own = NotReadyException.unless(found.value());
            clip = context.inTab(found.frame(), List.of(own)).get(0);
        }
        Viewport measures = context.page(context.mainFrame()).viewport();
        Box viewport = measures.shown();
        Box page = measures.page();
        Box area = fullPage ? page : viewport;
        if (clip != null) {
            Box wanted = new Box(viewport.x() + clip.x(), viewport.y() + clip.y(), clip.width(), clip.height());
            area = wholePixelsOf(wanted, command.target().isPage() ? viewport : page);
        }
        requireModest(area, measures.scale());
        boolean beyond = area.x() < Math.floor(viewport.x())
                || area.y() < Math.floor(viewport.y())
                || area.x() + area.width() > Math.ceil(viewport.x() + viewport.width())
                || area.y() + area.height() > Math.ceil(viewport.y() + viewport.height());
        String format = options.get(Screenshot.JPEG_QUALITY).isPresent() ? "jpeg" : "png";
        Shot shot = new Shot(area.x(), area.y(), area.width(), area.height(), beyond, format, quality);
        return context.driver().screenshot(shot, context.deadline().withGrace());
    }

    private static void requireSense(Screenshot command, @Nullable Box clip, boolean fullPage, int quality) {
        if (quality < 1 || quality > 100) {
            throw invalid("A JPEG's quality is from 1 to 100, not " + quality + ".");
        }
        if ((clip == null ? 0 : 1) + (fullPage ? 1 : 0) + (command.target().isPage() ? 0 : 1) > 1) {
            throw invalid(
                    "A screenshot shows an element, the full page, or a part of the viewport. Ask for one of them.");
        }
    }

    private static Box wholePixelsOf(Box box, Box bounds) {
        double left = Math.round(Math.max(box.x(), bounds.x()));
        double top = Math.round(Math.max(box.y(), bounds.y()));
        double right = Math.round(Math.min(box.x() + box.width(), bounds.x() + bounds.width()));
        double bottom = Math.round(Math.min(box.y() + box.height(), bounds.y() + bounds.height()));
        if (right <= left || bottom <= top) {
            throw invalid("The part to picture is empty, or outside the viewport.");
        }
        return new Box(left, top, right - left, bottom - top);
    }

    private static void requireModest(Box area, double scale) {
        long pixels = Math.round(area.width() * area.height() * scale * scale);
        if (pixels > MAX_PIXELS) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The picture would have " + pixels / 1_000_000
                            + " million pixels, and the limit is 50 million. Picture an element or the viewport.");
        }
    }

    private static PortholeException invalid(String reason) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, reason);
    }
}
