package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import java.net.InetAddress;
import java.net.UnknownHostException;

/** Reads the {@code host} setting for a server that the {@code token} setting guards. */
public final class BindAddress {
    private static final int SHORTEST_TOKEN = 16;

    private BindAddress() {}

    /** Fails with {@code INVALID_SETTING} if the name is unknown, or is not loopback and has no good token. */
    public static InetAddress of(Settings settings) {
        String name = settings.get(Settings.HOST);
        InetAddress host = lookUp(name);
        String token = settings.find(Settings.TOKEN).map(Text::reveal).orElse("");
        if (!host.isLoopbackAddress() && token.length() < SHORTEST_TOKEN) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Other machines can reach %s, so it needs a token of at least %d characters. Set PORTHOLE_TOKEN, or leave out --host."
                            .formatted(name, SHORTEST_TOKEN));
        }
        return host;
    }

    private static InetAddress lookUp(String name) {
        try {
            return InetAddress.getByName(name);
        } catch (UnknownHostException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "\"" + name + "\" is no address of this machine. Give one to --host, such as 127.0.0.1.",
                    e);
        }
    }
}
