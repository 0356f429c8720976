package dev.porthole.audit.internal;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Box;
import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.extraction.Found;
import dev.porthole.shared.BaselineDirectories;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Holds a page still, and takes its picture with the masked regions cut out. Closing it lets the page move again. */
public record StableScreenshot(Page page, Query target, List<Query> masks, boolean fullPage) implements AutoCloseable {
    private static final PageScript POSE = PageScript.module("freeze-page.js");

    /**
     * The directories whose baselines suit this browser, such as {@code chromium-linux}, with its own first. A headless
     * shell that the user names may have written into the full browser's.
     */
    public List<String> renderings() {
        JsonNode browser = POSE.call(page, Query.PAGE, "identify", Map.of());
        // Emulating a device can change what the page says, so it is asked only when the browser runs elsewhere.
        String system = page.browser().settings().find(Settings.GRID).isPresent()
                ? browser.path("platform").asString("")
                : System.getProperty("os.name");
        String ofEngine = BaselineDirectories.name(browser.path("engine").asString(), system);
        return page.browser().supports(BaselineDirectories.ON_HEADLESS_SHELL)
                ? List.of(BaselineDirectories.name(BaselineDirectories.HEADLESS_SHELL, system), ofEngine)
                : List.of(ofEngine);
    }

    /** Waits for fonts, images and the next frame, and takes a picture. */
    Pixels take() {
        long timeout = page.browser().settings().get(Settings.TIMEOUT).toMillis();
        JsonNode view = POSE.call(page, Query.PAGE, "pose", Map.of("timeout", timeout));
        var shot = new Screenshot(page.id(), target, fullPage ? Screenshot.FULL_PAGE.is(true) : Options.none());
        // A large picture can take longer than a check may wait, but a missing element must not be waited for so long.
        Bytes png = page.browser()
                .execute(
                        shot,
                        page.browser().settings().get(target.isPage() ? Settings.LOAD_TIMEOUT : Settings.TIMEOUT));
        Pixels pixels = decoded(png);
        if (!masks.isEmpty()) {
            Box frame = frameOf(view);
            double scale = pixels.width / frame.width();
            for (Query mask : masks) {
                // One pixel more, for the edge that a box at a fraction of a pixel blends into.
                boxesOf(mask)
                        .forEach(box -> pixels.mask(
                                (box.x() - frame.x()) * scale - 1,
                                (box.y() - frame.y()) * scale - 1,
                                (box.x() + box.width() - frame.x()) * scale + 1,
                                (box.y() + box.height() - frame.y()) * scale + 1));
            }
        }
        return pixels;
    }

    @Override
    public void close() {
        try {
            POSE.call(page, Query.PAGE, "release", Map.of());
        } catch (PortholeException gone) {
            LoggerFactory.getLogger(StableScreenshot.class).debug("The page was not released: {}", gone.getMessage());
        }
    }

    /** What the picture shows, in the viewport's coordinates. */
    private Box frameOf(JsonNode view) {
        if (!target.isPage()) {
            return boxesOf(target).stream()
                    .findFirst()
                    .orElseThrow(() -> new PortholeException(
                            ErrorCode.NOT_FOUND, "While its picture was taken, " + target + " went away."));
        }
        return JsonMappers.bind(PageScript.JSON, view.path(fullPage ? "page" : "viewport"), Box.class);
    }

    private List<Box> boxesOf(Query query) {
        return page.find(query).all().stream()
                .filter(Found::visible)
                .map(found -> found.element().box())
                .toList();
    }

    private static Pixels decoded(Bytes png) {
        try {
            return Png.decode(png.toArray()).pixels();
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.BROWSER_ERROR, "The browser's screenshot cannot be read: " + e.getMessage() + ".", e);
        }
    }
}
