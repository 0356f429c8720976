package dev.porthole.audit.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Deadline;
import dev.porthole.shared.Attachment;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One comparison with a baseline, or the writing of one. */
public record ImageCheck(AuditTarget target, StableScreenshot screenshot, Baseline baseline, double tolerance) {
    private static final Logger LOG = LoggerFactory.getLogger(ImageCheck.class);
    /** Most servers set the first; Jenkins, Azure Pipelines and TeamCity set the others. */
    private static final List<String> CI_VARIABLES = List.of("CI", "JENKINS_URL", "TF_BUILD", "TEAMCITY_VERSION");

    private static final Set<String> NO = Set.of("", "0", "false", "False", "FALSE");

    public void run(Map<String, String> environment) {
        if (target.settings().get(Settings.UPDATE_BASELINES)) {
            update(stillPicture());
        } else if (baseline.exists()) {
            compare(baseline.read());
        } else if (CI_VARIABLES.stream().allMatch(name -> NO.contains(environment.getOrDefault(name, "")))) {
            baseline.write(stillPicture());
            LOG.warn("There was no baseline, so {} was written. Look at it, and commit it.", baseline.file());
        } else {
            throw target.failure(
                    "There is no baseline " + baseline.file() + ", and a CI run writes none.\n"
                            + "Run with --update-baselines on this browser and platform, and commit the file.",
                    List.of(picture(baseline.name() + ".png", stillPicture())));
        }
    }

    private void compare(Pixels expected) {
        Deadline deadline = Deadline.after(target.settings().get(Settings.TIMEOUT));
        while (true) {
            boolean last = deadline.expired();
            Pixels actual = screenshot.take();
            ImageDiff diff = between(expected, actual);
            if (diff.within(tolerance)) {
                return;
            }
            if (last) {
                String how = diff.sameSize()
                        ? "%d pixels differ (%s%%), and %s%% may."
                                .formatted(diff.pixels(), rounded(diff.percent()), rounded(tolerance))
                        : "it is %s pixels, and the baseline is %s.".formatted(actual.size(), expected.size());
                throw target.failure(
                        "%s does not look like \"%s\": %s\n%s"
                                .formatted(target.name(), baseline.name(), how, baseline.advice()),
                        List.of(
                                picture(baseline.name() + " (baseline, actual, difference).png", diff.sideBySide()),
                                picture(baseline.name() + ".png", actual)));
            }
        }
    }

    /** A baseline that still matches is left alone, so that version control shows only real changes. */
    private void update(Pixels actual) {
        try {
            if (baseline.exists() && between(baseline.read(), actual).within(tolerance)) {
                return;
            }
        } catch (PortholeException unusable) {
            LOG.debug("The old baseline is of no use: {}", unusable.getMessage());
        }
        baseline.write(actual);
        LOG.info("Wrote the baseline {}", baseline.ownFile());
    }

    /** The first picture that is the same as the one before it. */
    private Pixels stillPicture() {
        Pixels previous = screenshot.take();
        Deadline deadline = Deadline.after(target.settings().get(Settings.TIMEOUT));
        while (true) {
            boolean last = deadline.expired();
            Pixels next = screenshot.take();
            ImageDiff diff = between(previous, next);
            if (diff.within(0) || (last && diff.within(tolerance))) {
                return next;
            }
            if (last) {
                throw target.failure(
                        target.name() + " never stood still, so it has no baseline. Mask the part that moves.",
                        List.of(picture(baseline.name() + " (earlier, later, difference).png", diff.sideBySide())));
            }
            previous = next;
        }
    }

    private static ImageDiff between(Pixels expected, Pixels actual) {
        var diff = new ImageDiff(expected, actual);
        if (diff.allMasked()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "The masks cover the whole picture, so nothing is compared. Mask less.");
        }
        return diff;
    }

    private static Attachment picture(String name, Pixels pixels) {
        return new Attachment(name, "image/png", Png.encode(pixels));
    }

    private static String rounded(double percent) {
        return BigDecimal.valueOf(percent)
                .round(new MathContext(3, RoundingMode.UP))
                .stripTrailingZeros()
                .toPlainString();
    }
}
