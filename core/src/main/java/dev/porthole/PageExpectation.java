package dev.porthole;

import dev.porthole.internal.SessionChecks;
import dev.porthole.internal.SessionWait;
import dev.porthole.port.Attempt;
import dev.porthole.port.Capability;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.TextMatch;
import dev.porthole.port.network.UrlPattern;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.shared.ListOpenRequests;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Checks on a page as a whole, from {@link Porthole#expect(Page)}. Each waits until it is true. At the timeout it fails
 * with {@code CHECK_FAILED}, and says what it saw.
 */
public final class PageExpectation {
    private final Page page;
    private final boolean negated;
    private final Consumer<Runnable> runner;

    PageExpectation(Page page, boolean negated, Consumer<Runnable> runner) {
        this.page = page;
        this.negated = negated;
        this.runner = runner;
    }

    /**
     * Negates the check. A negated check first waits for the requests and rendering that the last action began, so that
     * it cannot pass too early, and fails with {@code STILL_BUSY} if they do not end.
     */
    public PageExpectation not() {
        return new PageExpectation(page, !negated, runner);
    }

    /**
     * Waits until the visible text of the page or its frames contains this, ignoring case. A number never matches
     * inside a longer one, so "2 items" does not match "12 items".
     */
    public void toContainText(String text) {
        inPage().toContainText(text);
    }

    /**
     * Waits until the pattern finds a match in the visible text. It runs in the page, so it must be valid JavaScript
     * too.
     */
    public void toContainText(Pattern pattern) {
        inPage().toContainText(pattern);
    }

    /**
     * Checks that the page and its frames have not shown this text at any moment since the last action began, even if it
     * is gone again. It first waits for that action's work, as {@link #not} does, and cannot itself be negated.
     */
    public void toNeverContainText(String text) {
        inPage().toNeverContainText(text);
    }

    /** Waits until the whole title equals this. Case matters, and differences in white space do not. */
    public void toHaveTitle(String title) {
        inPage().to(new Condition.HasTitle(TextMatch.whole(title)));
    }

    /**
     * Waits until the page is at this URL, which may be relative to the base URL. A final slash does not matter, and
     * the page's query and fragment are compared only if this URL has them.
     *
     * <pre>{@code
     * expect(page).toBeAt("/orders");
     * }</pre>
     */
    public void toBeAt(String address) {
        inPage().to(new Condition.IsAt(page.browser().resolve(address)));
    }

    /** Waits until the pattern finds a match anywhere in the page's absolute URL. */
    public void toHaveUrl(Pattern pattern) {
        inPage().to(new Condition.HasUrl(TextMatch.pattern(pattern)));
    }

    /** Waits until the page shows a document that was served with this HTTP status. */
    public void toHaveStatus(int status) {
        check(SessionChecks.status(page.id(), page::execute, status));
    }

    /** Waits until the document's body, as the server sent it, contains this text, ignoring case. */
    public void toHaveResponseContaining(String text) {
        check(SessionChecks.responseContaining(page.id(), page::execute, text));
    }

    /**
     * Waits for an alert, confirm or prompt, compares its whole message once, and leaves it open. Fails with
     * {@code NO_DIALOG} if none opens, even after {@link #not}.
     */
    public void toHaveDialog(String message) {
        runner.accept(() -> {
            SessionChecks.Seen seen = SessionChecks.dialog(page.awaitDialog(), message);
            if (seen.holds() == negated) {
                throw page.browser().session.explained(seen.problem(negated), null);
            }
        });
    }

    /**
     * Waits until any tab has logged a console error or an uncaught exception since the session began.
     *
     * <pre>{@code
     * expect(page).not().toHaveConsoleErrors();
     * }</pre>
     */
    public void toHaveConsoleErrors() {
        check(SessionChecks.consoleErrors(page.browser().events()));
    }

    /**
     * Waits until a request that matches a {@link UrlPattern} has ended, in any tab since the session began. Negated,
     * it fails with {@code UNSUPPORTED} on a backend that sees only some requests.
     */
    public void toHaveRequested(String pattern) {
        toHaveRequested("", pattern, "");
    }

    /**
     * Like {@link #toHaveRequested(String)}, for a request with this method and with this text in its body. An empty
     * method or text matches any.
     *
     * <pre>{@code
     * expect(page).toHaveRequested("POST", "/api/orders", "teapot");
     * }</pre>
     */
    public void toHaveRequested(String method, String pattern, String bodyPart) {
        Supplier<SessionChecks.Seen> request =
                SessionChecks.request(page.browser().events(), method, new UrlPattern(pattern), bodyPart);
        check(() -> {
            // The open ones first: one that ends meanwhile is then in the log.
            List<String> open = negated && page.browser().supports(Capability.of(ListOpenRequests.class))
                    ? page.execute(new ListOpenRequests(page.id()))
                    : List.of();
            SessionChecks.Seen seen = SessionChecks.orStillOpen(request.get(), open, method, new UrlPattern(pattern));
            if (negated && !seen.holds() && !page.browser().supports(Capability.ALL_REQUESTS)) {
                throw new PortholeException(Problem.of(ErrorCode.UNSUPPORTED)
                        .with(Problem.CAPABILITY, Capability.ALL_REQUESTS)
                        .with(Problem.REASON, "It sees only some requests, so it cannot tell that one was not made."));
            }
            return seen;
        });
    }

    /** Waits until the session has a cookie with this name, for any host. */
    public void toHaveCookie(String name) {
        check(SessionChecks.item("cookie", this::cookies, name, null));
    }

    /** Waits until the session has a cookie with this name and exactly this value, for any host. */
    public void toHaveCookie(String name, String value) {
        check(SessionChecks.item("cookie", this::cookies, name, value));
    }

    /** Waits until the page's local or session storage has this key. */
    public void toHaveStored(StorageArea area, String key) {
        check(SessionChecks.item(
                noun(area), () -> List.copyOf(page.storage(area).items().entrySet()), key, null));
    }

    /** Waits until the page's local or session storage has this key, with exactly this value. */
    public void toHaveStored(StorageArea area, String key, String value) {
        check(SessionChecks.item(
                noun(area), () -> List.copyOf(page.storage(area).items().entrySet()), key, value));
    }

    private List<Map.Entry<String, String>> cookies() {
        return page.browser().cookies().stream()
                .map(cookie -> Map.entry(cookie.name(), cookie.value()))
                .toList();
    }

    private static String noun(StorageArea area) {
        return area.name().toLowerCase(Locale.ROOT) + " storage item";
    }

    private LocatorExpectation inPage() {
        return new LocatorExpectation(page.whole(), negated, runner);
    }

    private void check(Supplier<SessionChecks.Seen> fact) {
        runner.accept(() -> {
            if (negated) {
                page.settle();
            }
            SessionWait.until(page.browser().session, page.timeout, () -> {
                SessionChecks.Seen seen = fact.get();
                if (seen.holds() != negated) {
                    return Attempt.done(Ok.OK);
                }
                if (negated && seen.forGood()) {
                    throw new PortholeException(seen.problem(true));
                }
                return Attempt.notReady(seen.problem(negated));
            });
        });
    }
}
