package dev.porthole.port.network;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;

/**
 * URLs, by a glob: {@code **} is any text, and {@code *} any text without a slash. A glob that starts with a slash
 * is a path on any origin. The URL's query counts only if the glob has a {@code ?}; its fragment never does.
 */
public record UrlPattern(String glob) {
    public UrlPattern {
        if (glob.isBlank()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "The address pattern is empty. Give one such as **/api/orders.");
        }
    }

    public boolean matches(String url) {
        String address = before(url, '#');
        if (glob.indexOf('?') < 0) {
            address = before(address, '?');
        }
        if (glob.startsWith("/")) {
            int path = address.indexOf('/', address.indexOf("//") + 2);
            address = path < 0 ? "/" : address.substring(path);
        }
        return matchesWhole(address);
    }

    // One pass a glob character, so that no pattern can take exponential time.
    private boolean matchesWhole(String address) {
        boolean[] reached = new boolean[address.length() + 1];
        reached[0] = true;
        int next = 0;
        while (next < glob.length()) {
            char wanted = glob.charAt(next);
            boolean crossesSlashes = glob.startsWith("**", next);
            next += crossesSlashes ? 2 : 1;
            if (wanted == '*') {
                for (int i = 0; i < address.length(); i++) {
                    reached[i + 1] |= reached[i] && (crossesSlashes || address.charAt(i) != '/');
                }
            } else {
                for (int i = address.length(); i > 0; i--) {
                    reached[i] = reached[i - 1] && address.charAt(i - 1) == wanted;
                }
                reached[0] = false;
            }
        }
        return reached[address.length()];
    }

    private static String before(String text, char mark) {
        int at = text.indexOf(mark);
        return at < 0 ? text : text.substring(0, at);
    }

    @Override
    public String toString() {
        return glob;
    }
}
