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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Checks on a page as a whole. Each waits until it holds. */
public final class PageExpectation {
    private final Page page;
    private final boolean negated;
    private final Consumer<Runnable> runner;

    PageExpectation(Page page, boolean negated, Consumer<Runnable> runner) {
        this.page = page;
        this.negated = negated;
        this.runner = runner;
    }

    /** The opposite check. It first lets the requests and rendering that the last action began finish. */
    public PageExpectation not() {
        return new PageExpectation(page, !negated, runner);
    }

    /** A part of the visible text, frames included, in any case. A number never matches inside a longer number. */
    public void toContainText(String text) {
        inPage().toContainText(text);
    }

    public void toContainText(Pattern pattern) {
        inPage().toContainText(pattern);
    }

    public void toHaveTitle(String title) {
        inPage().to(new Condition.HasTitle(TextMatch.whole(title)));
    }

    /** The page's query and fragment count only if this address has one. */
    public void toBeAt(String address) {
        inPage().to(new Condition.IsAt(page.browser().resolve(address)));
    }

    /** The pattern finds a match in the whole address. */
    public void toHaveUrl(Pattern pattern) {
        inPage().to(new Condition.HasUrl(TextMatch.pattern(pattern)));
    }

    /** The status of the response that made this document. */
    public void toHaveStatus(int status) {
        check(SessionChecks.status(page.id(), page::execute, status));
    }

    /** A part of the response's body as the server sent it, in any case. */
    public void toHaveResponseContaining(String text) {
        check(SessionChecks.responseContaining(page.id(), page::execute, text));
    }

    /** An alert, confirm or prompt is open, with this whole message. */
    public void toHaveDialog(String message) {
        runner.accept(() -> {
            SessionChecks.Seen seen = SessionChecks.dialog(page.awaitDialog(), message);
            if (seen.holds() == negated) {
                throw page.browser().session.explained(seen.problem(negated), null);
            }
        });
    }

    /** A console error or an uncaught exception, in any tab since the session began. Mostly used after {@link #not}. */
    public void toHaveConsoleErrors() {
        check(SessionChecks.consoleErrors(page.browser().events()));
    }

    /** A request that matches a {@link UrlPattern} has ended, in any tab since the session began. */
    public void toHaveRequested(String pattern) {
        toHaveRequested("", pattern, "");
    }

    /** The same, with this method and this text in its body. Either may be empty, for any. */
    public void toHaveRequested(String method, String pattern, String bodyPart) {
        Supplier<SessionChecks.Seen> request =
                SessionChecks.request(page.browser().events(), method, new UrlPattern(pattern), bodyPart);
        check(() -> {
            SessionChecks.Seen seen = request.get();
            if (negated && !seen.holds() && !page.browser().supports(Capability.ALL_REQUESTS)) {
                throw new PortholeException(Problem.of(ErrorCode.UNSUPPORTED)
                        .with(Problem.CAPABILITY, Capability.ALL_REQUESTS)
                        .with(Problem.REASON, "It sees only some requests, so it cannot tell that one was not made."));
            }
            return seen;
        });
    }

    public void toHaveCookie(String name) {
        check(SessionChecks.item("cookie", this::cookies, name, null));
    }

    public void toHaveCookie(String name, String value) {
        check(SessionChecks.item("cookie", this::cookies, name, value));
    }

    public void toHaveStored(StorageArea area, String key) {
        check(SessionChecks.item(
                noun(area), () -> List.copyOf(page.storage(area).items().entrySet()), key, null));
    }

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
