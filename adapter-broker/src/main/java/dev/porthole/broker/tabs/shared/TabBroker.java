package dev.porthole.broker.tabs.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.broker.Broker;
import dev.porthole.broker.BrokerException;
import dev.porthole.broker.tabs.internal.TabScript;
import dev.porthole.port.network.Origins;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;

/** A broker that pages can join: it also serves {@code /porthole-tab.js}, and at {@code /} a page that includes it. */
public final class TabBroker {
    private TabBroker() {}

    /**
     * Starts one by the settings {@code host}, {@code token} and {@code allow-origin}.
     *
     * @param port 0 for any free one
     * @throws PortholeException {@code INVALID_SETTING} if it cannot listen there, or needs a token
     */
    public static Broker start(Settings settings, int port) {
        InetAddress host = hostOf(settings);
        Optional<String> token = settings.find(Settings.TOKEN).map(Text::reveal);
        if (!host.isLoopbackAddress() && token.orElse("").length() < Broker.SHORTEST_TOKEN) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Other machines can reach %s, so it needs a token of at least %d characters. Set PORTHOLE_TOKEN, or leave out --host."
                            .formatted(settings.get(Settings.HOST), Broker.SHORTEST_TOKEN));
        }
        var origins = new Origins(settings.get(Settings.ALLOW_ORIGIN), List.of());
        Broker.Builder broker = Broker.onPort(port)
                .host(host)
                .origins(origin -> !origins.isUnlimited() && origin.startsWith("http") && origins.allows(origin))
                .file(TabScript.PATH, "text/javascript", TabScript.source())
                .file("/", "text/html", TabScript.resource("lobby.html"))
                .file("/lobby.css", "text/css", TabScript.resource("lobby.css"))
                .file("/lobby.js", "text/javascript", TabScript.resource("lobby.js"));
        token.ifPresent(broker::token);
        try {
            return broker.start();
        } catch (BrokerException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    e.getMessage() + " Choose another with --port, or --port 0 for any free one.",
                    e);
        }
    }

    private static InetAddress hostOf(Settings settings) {
        String host = settings.get(Settings.HOST);
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "\"" + host + "\" is no address of this machine. Give one to --host, such as 127.0.0.1.",
                    e);
        }
    }
}
