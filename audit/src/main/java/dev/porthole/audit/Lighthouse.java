package dev.porthole.audit;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.audit.internal.lighthouse.AuditBrowser;
import dev.porthole.audit.internal.lighthouse.AuditRequest;
import dev.porthole.audit.internal.lighthouse.LighthouseResultParser;
import dev.porthole.audit.internal.lighthouse.ScoreFormatter;
import dev.porthole.port.Bytes;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.NotApi;
import dev.porthole.shared.SettingSecrets;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Has Lighthouse load a page afresh in a headless browser of its own, and score it. It is immutable. Lighthouse is
 * installed on first use. The process has one audit browser, which runs one audit at a time and closes after a minute
 * without any.
 *
 * <pre>{@code
 * Lighthouse.of(page).check(Category.PERFORMANCE, 90);
 * }</pre>
 */
public final class Lighthouse {
    private static final AuditBrowser BROWSER = new AuditBrowser(Duration.ofSeconds(60));

    private final Supplier<AuditRequest> requests;
    private final Settings settings;
    private final Secrets secrets;
    private final Consumer<String> progress;

    private Lighthouse(Supplier<AuditRequest> requests, Settings settings, Secrets secrets, Consumer<String> progress) {
        this.requests = requests;
        this.settings = settings;
        this.secrets = secrets;
        this.progress = progress;
    }

    /**
     * Prepares an audit of the page's URL. It uses the session's cookies and storage, unless {@code allow-cookies} is
     * off.
     */
    public static Lighthouse of(Page page) {
        return new Lighthouse(
                () -> AuditRequest.like(page),
                page.browser().settings(),
                page.browser().secrets(),
                Lighthouse::toStderr);
    }

    /** Prepares an audit of a URL as a first-time visitor. {@code allow-origin} and {@code block-origin} apply. */
    public static Lighthouse of(String url, Settings settings) {
        return new Lighthouse(
                () -> AuditRequest.first(url), settings, SettingSecrets.of(settings), Lighthouse::toStderr);
    }

    /** Tells each stage, in a few words, to this listener instead of standard error. */
    @NotApi
    public Lighthouse tellingProgressTo(Consumer<String> listener) {
        return new Lighthouse(requests, settings, secrets, listener);
    }

    /**
     * Runs the audit. There is a score only if Lighthouse gave one.
     *
     * @throws PortholeException {@code NO_BROWSER} if Node, Lighthouse or Chromium cannot be had, with what to install;
     *     {@code NAVIGATION_FAILED} if the page could not be loaded or scored; {@code FORBIDDEN} if the policy says so
     */
    public Assessment assess(Category category) {
        return assess(requests.get(), category);
    }

    /**
     * Runs {@link #assess(Category)}, and fails with {@code CHECK_FAILED} if the score, from 0 to 100, is below the
     * given one. It also fails if the audit was redirected to another page, such as a sign-in page. The message names
     * the worst findings, and the report lists all.
     */
    public Assessment check(Category category, int least) {
        if (least < 0 || least > 100) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A score is from 0 to 100, so " + least + " cannot be asked for.");
        }
        AuditRequest request = requests.get();
        Assessment assessment = assess(request, category);
        if (!request.endsAt(assessment.url())) {
            throw failure(ScoreFormatter.ofAnotherPage(request.url(), assessment), assessment);
        }
        if (assessment.score() < least) {
            throw failure(ScoreFormatter.inBrief(assessment, least), assessment);
        }
        return assessment;
    }

    private Assessment assess(AuditRequest request, Category category) {
        try {
            return LighthouseResultParser.of(
                    BROWSER.audit(request, category, settings, progress),
                    category,
                    settings.get(Settings.LIGHTHOUSE_DEVICE));
        } catch (PortholeException failure) {
            throw new PortholeException(failure.problem().with(Problem.SECRETS, secrets), failure.getCause());
        }
    }

    private static void toStderr(String stage) {
        System.err.println("Lighthouse: " + stage);
    }

    private PortholeException failure(String reason, Assessment assessment) {
        Bytes all = Bytes.utf8(secrets.mask(ScoreFormatter.inFull(assessment)));
        return new PortholeException(Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.REASON, reason)
                .with(Attachment.OF_PROBLEM, List.of(new Attachment("lighthouse.txt", "text/plain", all)))
                .with(Problem.SECRETS, secrets));
    }
}
