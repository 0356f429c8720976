package dev.porthole.audit.internal.lighthouse;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.port.storage.Cookie;
import java.util.List;
import java.util.Map;

/** An address to audit, and what the visitor brings along. */
public record AuditRequest(
        String url, List<Cookie> cookies, Map<String, String> localStorage, Map<String, String> sessionStorage) {

    public static AuditRequest first(String url) {
        if (!url.matches("(?i)https?://[^\\p{Cntrl}/?#]+\\P{Cntrl}*")) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Lighthouse audits http and https addresses, not " + url + ". Open a web page first.");
        }
        return new AuditRequest(url, List.of(), Map.of(), Map.of());
    }

    /** As the page's own visitor, unless the policy or the backend keeps their cookies from us. */
    public static AuditRequest like(Page page) {
        AuditRequest stranger = first(page.url());
        try {
            return new AuditRequest(
                    stranger.url,
                    page.browser().cookies(),
                    page.localStorage().items(),
                    page.sessionStorage().items());
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.FORBIDDEN && failure.code() != ErrorCode.UNSUPPORTED) {
                throw failure;
            }
            return stranger;
        }
    }

    /** Whether that is the same page, whatever its query and fragment. */
    public boolean endsAt(String reached) {
        return withoutQuery(url).equalsIgnoreCase(withoutQuery(reached));
    }

    private static String withoutQuery(String address) {
        return address.replaceFirst("/?([?#].*)?$", "").replaceFirst("//[^/]*@", "//");
    }

    /** Without what the visitor brings, which is often a credential. */
    @Override
    public String toString() {
        return "AuditRequest";
    }
}
