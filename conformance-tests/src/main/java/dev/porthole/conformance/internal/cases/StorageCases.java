package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.FILE_ERROR;
import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.LIMIT_EXCEEDED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.WebStorage;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.StorageArea;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

final class StorageCases extends Cases {
    private static final String HOST = "127.0.0.1";

    private String cookiesSentTo(String path) {
        page.open(path);
        return site.hits(path).get(site.hits(path).size() - 1).header("cookie");
    }

    @Case
    void aCookieSetBeforeAnyTabIsSent() {
        browser.setCookie("tea", "green");
        assertThat(cookiesSentTo("/first.html")).isEqualTo("tea=green");
        expect(page).toHaveCookie("tea", "green");
    }

    @Case
    void aCookieKeepsEveryFlag() {
        Cookie cookie = Cookie.of("id", "7", "localhost")
                .withPath("/shop")
                .withHttpOnly(true)
                .withSecure(true)
                .withSameSite(Cookie.SameSite.STRICT)
                .withExpiry(Instant.now().plus(Duration.ofDays(2)).truncatedTo(ChronoUnit.SECONDS));
        browser.setCookies(cookie);
        assertThat(browser.cookies()).containsExactly(cookie);
    }

    @Case
    void anHttpOnlyCookieIsSentAndHiddenFromScripts() {
        browser.setCookies(Cookie.of("id", "7", HOST).withHttpOnly(true));
        assertThat(cookiesSentTo("/first.html")).isEqualTo("id=7");
        assertThat(page.evaluate("document.cookie")).isEqualTo("");
    }

    @Case
    void aServersCookieIsRead() {
        page.open("/set-cookie?to=" + Site.encode("id=9; HttpOnly"));
        assertThat(browser.cookies()).containsExactly(Cookie.of("id", "9", HOST).withHttpOnly(true));
    }

    @Case
    void cookiesCanBeReadForOneAddress() {
        browser.setCookies(
                Cookie.of("all", "1", HOST),
                Cookie.of("shop", "2", HOST).withPath("/shop"),
                Cookie.of("other", "3", "localhost"));
        assertThat(browser.cookies("/first.html")).extracting(Cookie::name).containsExactly("all");
    }

    @Case
    void aCookieThatCannotBeIsRefused() {
        fails(INVALID_ARGUMENT, () -> browser.setCookies(Cookie.of("id", "1; Path=/x\r\nX: y", HOST)));
        assertThat(browser.cookies()).isEmpty();
    }

    @Case
    void cookiesAreDeletedByNameByAddressOrAll() {
        browser.setCookies(Cookie.of("a", "1", HOST), Cookie.of("b", "2", HOST), Cookie.of("c", "3", "localhost"));
        browser.deleteCookie("a");
        browser.execute(new DeleteCookies(browser.id(), DeleteCookies.URL.is(site.otherUrl("/"))));
        assertThat(browser.cookies()).extracting(Cookie::name).containsExactly("b");
        browser.deleteCookies();
        assertThat(cookiesSentTo("/first.html")).isEmpty();
    }

    @Case
    void localAndSessionStorageAreWrittenApart() {
        page.open("/first.html");
        page.localStorage().set("k \"1\"", "local \\ 😀");
        page.sessionStorage().set("k", "session");
        assertThat(page.evaluate("[{...localStorage}, {...sessionStorage}]"))
                .isEqualTo(List.of(Map.of("k \"1\"", "local \\ 😀"), Map.of("k", "session")));
    }

    @Case
    void whatThePageStoredIsReadWhateverItsKey() {
        page.open("/first.html");
        page.evaluate(
                "localStorage.setItem('length', '1'); localStorage.setItem('__proto__', '2'); sessionStorage.setItem('s', '3');");
        assertThat(page.localStorage().items()).isEqualTo(Map.of("length", "1", "__proto__", "2"));
        expect(page).toHaveStored(StorageArea.SESSION, "s", "3");
    }

    @Case
    void storageIsClearedByKeyOrWhole() {
        page.open("/first.html");
        page.evaluate("localStorage.a = 1; localStorage.b = 2; sessionStorage.c = 3;");
        page.localStorage().remove("a");
        assertThat(page.evaluate("Object.keys(localStorage)")).isEqualTo(List.of("b"));
        page.localStorage().clear();
        assertThat(page.evaluate("[localStorage.length, sessionStorage.length]"))
                .isEqualTo(List.of(0, 1));
    }

    @Case
    void aBlankPageHasNoStorage() {
        WebStorage storage = page.localStorage();
        List<Runnable> calls = List.of(storage::items, storage::clear, () -> storage.set("a", "1"));
        calls.forEach(call -> fails(INVALID_ARGUMENT, call));
    }

    @Case
    void storagePastTheQuotaIsRefused() {
        page.open("/first.html");
        fails(LIMIT_EXCEEDED, () -> page.localStorage().set("big", "x".repeat(5_500_000)));
    }

    @Case
    void aSavedStateSignsAnotherSessionIn() {
        needs(Capability.ISOLATED_SESSIONS);
        page.open(site.otherUrl("/first.html"));
        page.localStorage().set("earlier", "site");
        page.open("/set-cookie?to=" + Site.encode("id=9; HttpOnly"));
        page.localStorage().set("user", "ada");
        page.sessionStorage().set("step", "2");
        Path state = file("state.json", "");
        browser.saveState(state);

        Browser next = anotherBrowser();
        int asked = site.hits("/").size();
        next.loadState(state);
        assertThat(site.hits("/")).hasSize(asked);
        assertThat(next.tabs()).isEmpty();
        next.page().open("/second.html");
        assertThat(next.page().evaluate("storedAtStart")).isEqualTo(Map.of("user", "ada", "step", "2"));
        assertThat(next.cookies()).isEqualTo(browser.cookies());
        next.page().open(site.otherUrl("/second.html"));
        assertThat(next.page().evaluate("storedAtStart")).isEqualTo(Map.of("earlier", "site"));
    }

    @Case
    void aLoadedStateIsNotPutBackAfterSigningOut() {
        page.open("/first.html");
        page.evaluate("localStorage.user = 'ada'; sessionStorage.step = '2';");
        Path state = file("state.json", "");
        browser.saveState(state);
        Browser next = anotherBrowser();
        next.loadState(state);
        next.page().open("/second.html");
        next.page().evaluate("localStorage.clear(); sessionStorage.clear();");
        next.page().reload();
        assertThat(next.page().evaluate("storedAtStart")).isEqualTo(Map.of());
    }

    @Case
    void aSavedStateHasAVersionAndIsPrivate() throws IOException {
        Path state = file("state.json", "");
        browser.saveState(state);
        assertThat(Files.readString(state)).containsPattern("\"version\"\\s*:\\s*1");
        if (state.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(Files.getPosixFilePermissions(state))
                    .allMatch(permission -> permission.name().startsWith("OWNER"));
        }
        fails(FILE_ERROR, () -> browser.saveState(state.resolve("below-a-file.json")));
    }

    @Case
    void workDoneOnceLeavesItsStateAndAddressToTheNextSession() {
        needs(Capability.ISOLATED_SESSIONS);
        String name = browser.unique();
        browser.once(name, () -> {
            page.open("/set-cookie?to=" + Site.encode("id=9; HttpOnly"));
            page.localStorage().set("user", "ada");
            page.open("/second.html");
        });

        Browser next = browser.user("Next");
        next.once(name, () -> {
            throw new AssertionError("It ran twice");
        });
        assertThat(next.page().url()).isEqualTo(site.url("/second.html"));
        assertThat(next.page().evaluate("storedAtStart")).isEqualTo(Map.of("user", "ada"));
        assertThat(next.cookies()).isEqualTo(browser.cookies());
        assertThat(browser.user("Another").cookies()).isEmpty();
    }

    @Case
    void playwrightsStateIsRead() {
        page.open("/playwright-state.json");
        browser.loadState(file("state.json", page.response().body().replace("ORIGIN", site.url(""))));
        assertThat(cookiesSentTo("/second.html")).isEqualTo("id=7");
        assertThat(page.evaluate("storedAtStart")).isEqualTo(Map.of("user", "ada"));
    }

    @Case
    void aFileThatIsNoStateOrALaterOneIsRefused() {
        fails(FILE_ERROR, () -> browser.loadState(file("state.json", "not json")));
        fails(
                FILE_ERROR,
                () -> browser.loadState(file("state.json", "{\"version\": 99, \"cookies\": [], \"origins\": []}")));
        fails(FILE_ERROR, () -> browser.loadState(file("state.json", "").resolveSibling("none.json")));
    }
}
