package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.FORBIDDEN;
import static dev.porthole.ErrorCode.NAVIGATION_FAILED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class NetworkCases extends Cases {
    private @Nullable Object fetch(String method, String url) {
        return page.evaluate(
                "(method, url) => fetch(url, {method}).then(async r => r.status + ' ' + await r.text(), () => 'broken')",
                method,
                url);
    }

    private Page limitedTo(String allowed) {
        Page limited = anotherBrowser(settings -> settings.with(Settings.ALLOW_ORIGIN, List.of(allowed)))
                .page();
        limited.open("/first.html");
        return limited;
    }

    private void assertOtherSiteWasNotAsked() {
        assertThat(site.hits("/second.html"))
                .noneMatch(hit -> hit.header("host").startsWith("localhost"));
    }

    @Case
    void aStubAnswersAndTheServerIsNotAsked() {
        page.open("/first.html");
        browser.stub("**/say", Reply.json("[\"é\"]").withStatus(201).withHeader("x-tea", "green"));
        assertThat(fetch("GET", "/say?text=Real")).isEqualTo("201 [\"é\"]");
        assertThat(page.evaluate("fetch('/say').then(r => r.headers.get('x-tea'))"))
                .isEqualTo("green");
        assertThat(site.hits("/say")).isEmpty();
        assertThat(fetch("GET", "/slow?ms=0")).isEqualTo("200 Late");
    }

    @Case
    void aStubCanBeAWholePage() {
        browser.stub("/made-up", Reply.text("text/plain", "Invented").withStatus(418));
        assertThat(page.open("/made-up").status()).isEqualTo(418);
        expect(page).toContainText("Invented");
    }

    @Case
    void theNewestStubWins() {
        page.open("/first.html");
        browser.failRequests("**/say");
        browser.stub("**/s*", Reply.json("2"));
        assertThat(fetch("GET", "/say")).isEqualTo("200 2");
    }

    @Case
    void stubsAndFailuresCanKeepToAMethod() {
        page.open("/first.html");
        var say = new UrlPattern("**/say");
        browser.execute(new StubRequests(browser.id(), say, Reply.json("1"), StubRequests.METHOD.is("POST")));
        browser.execute(new FailRequests(browser.id(), say, FailRequests.METHOD.is("DELETE")));
        assertThat(Stream.of("POST", "DELETE", "GET").map(method -> String.valueOf(fetch(method, "/say?text=Real"))))
                .containsExactly("200 1", "broken", "200 Real");
    }

    @Case
    void aPageOfAnotherOriginMayReadAStub() {
        page.open("/first.html");
        browser.stub("**/api/tea", Reply.json("1"));
        assertThat(fetch("PUT", site.otherUrl("/api/tea"))).isEqualTo("200 1");
    }

    @Case
    void aStubHoldsFromAPopupsFirstRequest() {
        browser.stub("/second.html", Reply.text("text/plain", "Stubbed"));
        page.open("/first.html");
        page.link("Second, in a new tab").click();
        expect(browser.awaitNewPage()).toContainText("Stubbed");
        assertThat(site.hits("/second.html")).isEmpty();
    }

    @Case
    void aFailedPageIsAFailedNavigation() {
        browser.failRequests("/first.html");
        fails(NAVIGATION_FAILED, () -> page.open("/first.html"));
    }

    @Case
    void aDelayedRequestArrivesAfterOthers() {
        page.open("/first.html");
        browser.delayRequests("**/say?text=Late", Duration.ofMillis(300));
        assertThat(fetch("GET", "/say?text=Late")).isEqualTo("200 Late");

        browser.delayRequests("**/say?text=Late", Duration.ofHours(1));
        String race =
                "Promise.race([fetch('/say?text=Late'), fetch('/say?text=Slow').then(() => fetch('/say?text=Early'))]).then(first => first.text())";
        assertThat(page.evaluate(race)).isEqualTo("Early");
    }

    @Case
    void clearedStubsLetRequestsThrough() {
        page.open("/first.html");
        browser.stub("**/say", Reply.status(500));
        browser.clearStubs();
        assertThat(fetch("GET", "/say?text=Real")).isEqualTo("200 Real");
    }

    @Case
    void offlineBreaksRequestsUntilItEnds() {
        page.open("/first.html");
        browser.setOffline(true);
        assertThat(fetch("GET", "/say?text=Real")).isEqualTo("broken");
        assertThat(page.evaluate("navigator.onLine")).isEqualTo(false);
        browser.setOffline(false);
        assertThat(fetch("GET", "/say?text=Real")).isEqualTo("200 Real");
    }

    @Case
    void offlineHoldsForLaterTabs() {
        browser.setOffline(true);
        fails(NAVIGATION_FAILED, () -> page.open("/first.html"));
    }

    @Case
    void aForbiddenOriginCannotBeOpenedOrRedirectedTo() {
        Page limited = limitedTo(site.url(""));
        fails(FORBIDDEN, () -> limited.open(site.otherUrl("/second.html")));
        fails(FORBIDDEN, () -> limited.open("/redirect?to=" + site.otherUrl("/second.html")));
        assertOtherSiteWasNotAsked();
    }

    @Case
    void aForbiddenOriginCannotBeReachedByALink() {
        Page limited = limitedTo(site.url(""));
        limited.link("Second").evaluate("(link, url) => void (link.href = url)", site.otherUrl("/second.html"));
        fails(FORBIDDEN, () -> limited.link("Second").click());
        assertOtherSiteWasNotAsked();
    }

    @Case
    void aForbiddenOriginCannotBeFramed() {
        Page limited = limitedTo("127.0.0.1");
        limited.open(Site.framing("Inner", "/redirect?to=" + site.otherUrl("/second.html")));
        assertThat(site.hits("/redirect")).hasSize(1);
        assertOtherSiteWasNotAsked();
    }

    @Case
    void aBlockedOriginCannotBeReachedByAPopup() {
        Browser limited = anotherBrowser(settings -> settings.with(Settings.BLOCK_ORIGIN, List.of("localhost")));
        limited.page().open("/first.html");
        Locator link = limited.page().link("Second, in a new tab");
        link.evaluate("(link, url) => void (link.href = url)", site.otherUrl("/second.html"));
        link.click();
        assertThat(limited.events()
                        .await(0, Event.Request.class, Event.Request::failed, Deadline.after(Duration.ofSeconds(10))))
                .isPresent();
        assertOtherSiteWasNotAsked();
    }
}
