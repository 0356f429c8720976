package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.NAVIGATION_FAILED;
import static dev.porthole.ErrorCode.NO_HISTORY;
import static dev.porthole.ErrorCode.TIMEOUT;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.Event;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.navigation.Response;
import java.util.List;

final class NavigationCases extends Cases {
    @Case
    void openingWaitsForTheLoadEvent() {
        assertThat(page.open("/loading.html?slow")).isEqualTo(new Navigated(site.url("/loading.html?slow"), 200));
        assertThat(page.evaluate("document.readyState")).isEqualTo("complete");
    }

    @Case
    void openingCanStopOnceThePageIsParsed() {
        page.open("/loading.html?held", Navigate.UNTIL.is(Readiness.PARSED));
        assertThat(page.evaluate("document.readyState")).isEqualTo("interactive");
    }

    @Case
    void openingCanStopOnceTheDocumentIsThere() {
        page.open("/blocked.html", Navigate.UNTIL.is(Readiness.COMMITTED));
        assertThat(page.url()).endsWith("/blocked.html");
        site.release();
        expect(page).toContainText("After the script");
    }

    @Case
    void aPageThatNeverFinishesLoadingTimesOutIfTheLoadEventIsAskedFor() {
        fails(TIMEOUT, () -> shortTimeoutPage.open("/loading.html?held", Navigate.UNTIL.is(Readiness.LOADED)));
    }

    @Case
    void aPageThatIsNeverParsedTimesOut() {
        fails(TIMEOUT, () -> shortTimeoutPage.open("/blocked.html"));
    }

    @Case
    void aServerThatNeverAnswersTimesOutAndTheTabRecovers() {
        fails(TIMEOUT, () -> shortTimeoutPage.open("/held"));
        page.open("/first.html");
        assertThat(page.title()).isEqualTo("First");
    }

    @Case
    void redirectsAreFollowed() {
        assertThat(page.open("/redirect?to=/second.html")).isEqualTo(new Navigated(site.url("/second.html"), 200));
    }

    @Case
    void aPageThatRedirectsByScriptIsFollowed() {
        page.open("/loading.html?leave");
        expect(page).toBeAt("/second.html");
    }

    @Case
    void anErrorStatusIsAPageLikeAnyOther() {
        assertThat(page.open("/say?status=500&text=Broken").status()).isEqualTo(500);
        expect(page).toContainText("Broken");
        expect(page).toHaveStatus(500);
    }

    @Case
    void anErrorStatusWithNoBodyHasItsStatus() {
        assertThat(page.open("/say?status=404").status()).isEqualTo(404);
        expect(page).toHaveStatus(404);
    }

    @Case
    void anUnreachableAddressFailsAndIsNamed() {
        String dead = Site.deadUrl();
        assertThat(fails(NAVIGATION_FAILED, () -> page.open(dead))).hasMessageContaining(dead);
        page.open("/first.html");
        expect(page.heading("First")).toBeVisible();
    }

    @Case
    void aChangeOfFragmentKeepsTheDocument() {
        page.open("/first.html");
        page.evaluate("window.mark = 7");
        assertThat(page.open("/first.html#end").url()).endsWith("#end");
        assertThat(page.evaluate("window.mark")).isEqualTo(7);
    }

    @Case
    void anotherSiteCanBeOpenedInTheSameTab() {
        page.open("/first.html");
        page.open(site.otherUrl("/controls.html"));
        page.checkbox("Terms").check();
        assertThat(logOf(page)).containsExactly("terms true");
    }

    @Case
    void spacesAndAccentsInAnAddressArrive() {
        page.open("/say?text=café au lait");
        assertThat(page.text()).isEqualTo("café au lait");
    }

    @Case
    void backAndForwardMoveThroughHistory() {
        page.open("/first.html");
        page.open("/second.html");
        assertThat(page.back().url()).isEqualTo(site.url("/first.html"));
        expect(page.heading("First")).toBeVisible();
        assertThat(page.forward().url()).isEqualTo(site.url("/second.html"));
        expect(page.heading("Second")).toBeVisible();
    }

    @Case
    void aPageThatStopsLoadingLateDoesNotEndTheNextNavigation() {
        page.open("/loading.html?linger");
        assertThat(page.open("/second.html").url()).isEqualTo(site.url("/second.html"));
        page.open("/loading.html?linger");
        assertThat(page.back().url()).isEqualTo(site.url("/second.html"));
    }

    @Case
    void anAnswerWithNoContentEndsANavigationFromAPageThatHasJustLoaded() {
        page.open("/loading.html?linger");
        assertThat(page.open("/say?status=204").url()).isEqualTo(site.url("/loading.html?linger"));
    }

    @Case
    void anAnswerWithNoContentEndsANavigationFromAPageThatIsStillLoading() {
        page.open("/loading.html?held", Navigate.UNTIL.is(Readiness.PARSED));
        assertThat(page.open("/say?status=204", Navigate.UNTIL.is(Readiness.PARSED))
                        .url())
                .isEqualTo(site.url("/loading.html?held"));
    }

    @Case
    void aPageThatWasGoneBackToTakesInput() {
        page.open("/first.html");
        page.link("Second").click();
        page.back();
        page.link("Second").click();
        assertThat(page.title()).isEqualTo("Second");
    }

    @Case
    void goingBackWorksTheMomentAPageHasFailedToLoad() {
        browser.failRequests("**/second.html");
        page.open("/first.html");
        for (int turn = 0; turn < 5; turn++) {
            fails(NAVIGATION_FAILED, () -> page.open("/second.html"));
            assertThat(page.back().url()).isEqualTo(site.url("/first.html"));
        }
    }

    @Case
    void thereIsNothingBeforeTheFirstPage() {
        page.open("/first.html");
        fails(NO_HISTORY, page::back);
        assertThat(page.title()).isEqualTo("First");
    }

    @Case
    void thereIsNothingAfterTheLastPage() {
        page.open("/first.html");
        fails(NO_HISTORY, page::forward);
    }

    @Case
    void aRouteChangeIsSeenAndCanBeGoneBackFrom() {
        page.open("/first.html");
        page.button("Route").click();
        assertThat(page.url()).isEqualTo(site.url("/orders/7"));
        awaitEvent(Event.UrlChanged.class, changed -> changed.url().endsWith("/orders/7"));
        assertThat(page.back().url()).isEqualTo(site.url("/first.html"));
        awaitLog(page, "popstate");
    }

    @Case
    void reloadingMakesANewDocumentAndKeepsTheCache() {
        page.open("/cached.html");
        page.evaluate("window.mark = 7");
        page.reload();
        assertThat(page.evaluate("[typeof mark, version]")).isEqualTo(List.of("undefined", 1));
    }

    @Case
    void reloadingCanBypassTheCache() {
        page.open("/cached.html");
        page.reloadWithoutCache();
        assertThat(page.evaluate("version")).isEqualTo(2);
    }

    @Case
    void reloadingFailsOnceTheServerIsGone() {
        try (Site brief = Site.start()) {
            page.open(brief.url("/say?text=Here"));
        }
        fails(NAVIGATION_FAILED, page::reload);
    }

    @Case
    void theResponseHasStatusAndHeadersAndNoBodyUnlessAsked() {
        page.open("/say?status=201&text=Made");
        Response response = browser.execute(new ReadResponse(page.id()));
        assertThat(response.status()).isEqualTo(201);
        assertThat(response.headers()).containsEntry("cache-control", "no-store");
        assertThat(response.body()).isEmpty();
    }

    @Case
    void theBodyIsTheServersAndIsNotFetchedAgain() {
        page.open("/first.html");
        page.evaluate("document.querySelector('h1').remove()");
        assertThat(page.response().body()).contains("<h1>First</h1>");
        assertThat(site.hits("/first.html")).hasSize(1);
    }

    @Case
    void theResponseFollowsAClickedLink() {
        page.open("/first.html");
        page.link("Missing").click();
        expect(page).toHaveStatus(404);
        expect(page).toHaveResponseContaining("not found");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toHaveStatus(200));
    }

    @Case
    void aBlankTabHasNoResponse() {
        fails(NAVIGATION_FAILED, page::response);
    }

    @Case
    void basicCredentialsOpenAGuardedPage() {
        browser.authenticate("ada", "open sesame");
        assertThat(page.open("/private").status()).isEqualTo(200);
        expect(page).toContainText("Welcome, ada");
    }

    @Case
    void wrongCredentialsShowTheRefusal() {
        browser.authenticate("ada", "open barley");
        assertThat(page.open("/private").status()).isEqualTo(401);
    }

    @Case
    void credentialsNeverGoToAnotherOrigin() {
        browser.authenticate("ada", "open sesame");
        assertThat(page.open("/redirect?to=" + site.otherUrl("/private")).status())
                .isEqualTo(401);
        assertThat(site.hits("/private"))
                .isNotEmpty()
                .allMatch(hit -> hit.header("authorization").isEmpty());
    }

    @Case
    void missingCredentialsShowTheRefusalAndNoPrompt() {
        needs(Capability.of(Authenticate.class));
        assertThat(page.open("/private").status()).isEqualTo(401);
    }
}
