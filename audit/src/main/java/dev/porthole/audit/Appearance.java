package dev.porthole.audit;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.audit.internal.AuditTarget;
import dev.porthole.audit.internal.Baseline;
import dev.porthole.audit.internal.ImageCheck;
import dev.porthole.audit.internal.StableScreenshot;
import dev.porthole.port.Query;
import dev.porthole.shared.BaselineDirectories;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Compares how a page or an element looks with a baseline image. It is immutable.
 *
 * <pre>{@code
 * Appearance.of(page).masking(page.css(".clock")).tolerance(0.1).check("checkout");
 * }</pre>
 */
public final class Appearance {
    private final AuditTarget target;
    private final Path beside;
    private final List<Query> masks;
    private final double tolerance;
    private final boolean fullPage;

    private Appearance(AuditTarget target, Path beside, List<Query> masks, double tolerance, boolean fullPage) {
        this.target = target;
        this.beside = beside;
        this.masks = masks;
        this.tolerance = tolerance;
        this.fullPage = fullPage;
    }

    /** Prepares a comparison of the viewport. Nothing runs until {@link #check(String)}. */
    public static Appearance of(Page page) {
        return of(new AuditTarget(page, Query.PAGE));
    }

    /** Prepares a comparison of one element. */
    public static Appearance of(Locator part) {
        return of(new AuditTarget(part.page(), part.query()));
    }

    private static Appearance of(AuditTarget target) {
        return new Appearance(target, Path.of(""), List.of(), target.settings().get(Settings.IMAGE_TOLERANCE), false);
    }

    /** Keeps the {@code baselines} directory here, and not in the working directory. The setting of that name wins. */
    public Appearance baselinesBeside(Path directory) {
        return new Appearance(target, directory, masks, tolerance, fullPage);
    }

    /** Ignores the elements that these locators match, both where they are now and where they were in the baseline. */
    public Appearance masking(Locator... regions) {
        List<Query> more = Stream.concat(masks.stream(), Stream.of(regions).map(Locator::query))
                .toList();
        return new Appearance(target, beside, more, tolerance, fullPage);
    }

    /** Lets this percentage of the pixels differ, in place of the {@code image-tolerance} setting. */
    public Appearance tolerance(double percent) {
        if (!(percent >= 0 && percent <= 100)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, percent + " is no tolerance. Give a percentage from 0 to 100.");
        }
        return new Appearance(target, beside, masks, percent, fullPage);
    }

    /** Compares the whole page, not only the viewport. Fails with {@code INVALID_ARGUMENT} for an element. */
    public Appearance fullPage() {
        if (!target.target().isPage()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "An element is always pictured whole. Leave out fullPage().");
        }
        return new Appearance(target, beside, masks, tolerance, true);
    }

    /**
     * Waits until a screenshot matches the baseline with this name. A missing baseline is written, unless this is a CI
     * run. With {@code update-baselines}, a baseline that differs is replaced.
     *
     * @throws PortholeException {@code CHECK_FAILED}, with the images as attachments
     */
    public void check(String name) {
        check(name, System.getenv());
    }

    void check(String name, Map<String, String> environment) {
        Baseline.checkName(name);
        Workspace workspace = target.page().browser().workspace();
        Path directory = target.settings()
                .find(Settings.BASELINES)
                .map(workspace::resolve)
                .orElseGet(() -> workspace.writable(beside.resolve(BaselineDirectories.DEFAULT_NAME)));
        target.page().settle();
        try (var screenshot = new StableScreenshot(target.page(), target.target(), masks, fullPage)) {
            Baseline baseline = Baseline.find(directory, screenshot.renderings(), name);
            if (!target.settings().isSet(Settings.BASELINES)) {
                // A link below the directory may lead out of the workspace too.
                Stream.of(baseline.file(), baseline.ownFile()).forEach(workspace::inside);
            }
            new ImageCheck(target, screenshot, baseline, tolerance).run(environment);
        }
    }
}
