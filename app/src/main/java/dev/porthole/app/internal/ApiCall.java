package dev.porthole.app.internal;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Deadline;
import dev.porthole.port.Options;
import dev.porthole.port.Trait;
import dev.porthole.shared.LocalRequest;
import dev.porthole.shared.SettingSecrets;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A request with a session's cookies and login. Each hop of a redirect is one, so the policy and the trace see each. */
public final class ApiCall implements LocalRequest<Response>, Trait.Slow {
    private static final int MOST_REDIRECTS = 20;

    private final Browser browser;
    private final Request request;
    private String outcome = "";

    private ApiCall(Browser browser, Request request) {
        this.browser = browser;
        this.request = request;
    }

    /** Follows redirects, and returns the last response. */
    public static Response send(Browser browser, Request first) {
        var cookies = new SessionCookies(browser);
        Request request = first;
        for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
            Response response = browser.execute(new ApiCall(browser, withSession(browser, request, cookies)));
            cookies.store(request.url(), response);
            Optional<String> location = response.redirect();
            if (location.isEmpty()) {
                return response;
            }
            request = request.redirected(response.status(), location.get());
        }
        throw new PortholeException(
                ErrorCode.REQUEST_FAILED,
                first + " was redirected more than " + MOST_REDIRECTS + " times, last to " + request.url() + ".");
    }

    private static Request withSession(Browser browser, Request request, SessionCookies cookies) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        browser.loginFor(request.url().toString()).ifPresent(login -> headers.put("Authorization", login.header()));
        headers.putAll(request.headers());
        String jar = cookies.headerFor(request.url());
        if (!jar.isEmpty()) {
            headers.merge("Cookie", jar, (own, ofSession) -> own + "; " + ofSession);
        }
        Optional.ofNullable(headers.get("Authorization"))
                .ifPresent(value -> SettingSecrets.addHeader(browser.secrets(), "Authorization", value));
        return new Request(request.method(), request.url(), headers, request.body());
    }

    @Override
    public String url() {
        return request.url().toString();
    }

    @Override
    public Response send(Deadline deadline) {
        Response response = Http.send(request, browser.settings(), deadline);
        outcome = ": " + response.status();
        return response;
    }

    @Override
    public Options<ApiCall> options() {
        return Options.none();
    }

    @Override
    public String toString() {
        return request + outcome;
    }
}
