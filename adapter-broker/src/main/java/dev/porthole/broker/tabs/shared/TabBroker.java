package dev.porthole.broker.tabs.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.broker.Broker;
import dev.porthole.broker.BrokerException;
import dev.porthole.broker.tabs.internal.TabScript;
import dev.porthole.port.network.Origins;
import dev.porthole.shared.BindAddress;
import dev.porthole.shared.Resources;
import java.net.InetAddress;
import java.util.List;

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
        InetAddress host = BindAddress.of(settings);
        var origins = new Origins(settings.get(Settings.ALLOW_ORIGIN), List.of());
        Broker.Builder broker = Broker.onPort(port)
                .host(host)
                .origins(origin -> !origins.isUnlimited() && origin.startsWith("http") && origins.allows(origin))
                .file(TabScript.PATH, "text/javascript", TabScript.source())
                .file("/", "text/html", Resources.text(TabScript.class, "broker-page.html"))
                .file("/broker-page.css", "text/css", Resources.text(TabScript.class, "broker-page.css"))
                .file("/broker-page.js", "text/javascript", Resources.text(TabScript.class, "broker-page.js"));
        settings.find(Settings.TOKEN).map(Text::reveal).ifPresent(broker::token);
        try {
            return broker.start();
        } catch (BrokerException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    e.getMessage() + " Choose another with --port, or --port 0 for any free one.",
                    e);
        }
    }
}
