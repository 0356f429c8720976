package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns addresses as people type them into absolute ones. */
public final class Addresses {
    private static final Pattern ABSOLUTE = Pattern.compile(
            "(?i)([a-z][a-z0-9+.-]*://|(about|data|blob|file|javascript|view-source):).*", Pattern.DOTALL);
    private static final Pattern LOCAL = Pattern.compile(
            "(?i)([^./:]+|[\\d.]+|\\[.*]|[^/:]+\\.(localhost|local|test))(:\\d+)?([/?#].*)?|[^/]+:(?!443\\b)\\d+([/?#].*)?");
    private static final Pattern HOST_FIRST =
            Pattern.compile("(?i)(localhost|[^/:?#]+:\\d+|www\\.[^/?#]+|\\d+(\\.\\d+){3})([/?#].*)?");

    private Addresses() {}

    /** An http or https address. One with no scheme gets http if it is local or has a port, and https otherwise. */
    public static String base(String typed) {
        String text = typed.strip();
        String address = text.contains("://") ? text : (LOCAL.matcher(text).matches() ? "http://" : "https://") + text;
        boolean web = address.matches("(?is)https?://.*") && !text.matches("(?is)https?(:|/)/?[^/].*");
        if (!web || Origin.of(address).isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "\"" + typed
                            + "\" is no web address. Write it as http://localhost:8080 or https://example.org/app.");
        }
        return address;
    }

    /** The address itself if it is absolute; else under the base, whose path is kept even before a leading slash. */
    public static String resolve(@Nullable String base, String typed) {
        String address = typed.strip();
        if (ABSOLUTE.matcher(address).matches()) {
            return address;
        }
        if (HOST_FIRST.matcher(address).matches()) {
            return base(address);
        }
        if (base == null) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + typed
                            + "\" is a relative address, and there is no base URL. Give --base-url (or, to run or record, --serve), or write the address in full.");
        }
        if (address.startsWith("//")) {
            return base.substring(0, base.indexOf("//")) + address;
        }
        String path = address.startsWith("/") ? address.substring(1) : address;
        String root = base.replaceFirst("[?#].*", "");
        boolean namesAPage = root.matches("(?i).*://.*/[^/]+\\.(html?|php|jsp|aspx?)");
        if (namesAPage && (path.isEmpty() || path.startsWith("#") || path.startsWith("?"))) {
            return path.isEmpty() ? base : root + path;
        }
        String directory = namesAPage ? root.substring(0, root.lastIndexOf('/')) : root.replaceFirst("/+$", "");
        return directory + "/" + path + (path.isEmpty() ? base.substring(root.length()) : "");
    }
}
