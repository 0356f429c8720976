package dev.porthole.cli;

import dev.porthole.Settings;
import dev.porthole.broker.Broker;
import dev.porthole.broker.tabs.shared.TabBroker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code porthole broker}. */
@Command(
        name = "broker",
        description = {
            "Runs the connection broker, which pages join by a script tag.",
            "Pages of loopback may always join; --allow-origin names the others that may."
        })
final class BrokerCommand extends Subcommand {
    @Mixin
    private final SettingFlags flags = SettingFlags.of(Settings.HOST, Settings.TOKEN, Settings.ALLOW_ORIGIN);

    @Option(names = "--port", paramLabel = "N", description = "The port, or any free one for 0. Default: 3004.")
    private int port = Broker.DEFAULT_PORT;

    @Override
    public Integer call() throws InterruptedException {
        requirePort("--port", port);
        Settings settings = flags.settings();
        try (Broker broker = TabBroker.start(settings, port)) {
            Runtime.getRuntime().addShutdownHook(new Thread(broker::close));
            String web = "http://"
                    + broker.address().getAuthority().replaceFirst("^(0\\.0\\.0\\.0|\\[[0:]+]):", "THIS-MACHINE:");
            String query = settings.isSet(Settings.TOKEN) ? "?token=TOKEN" : "";
            System.err.println("The broker listens at " + broker.address());
            System.err.println("To join, open " + web + "/" + query + " or a page that includes:");
            System.err.println("  <script src=\"" + web + "/porthole-tab.js" + query + "\"></script>");
            Thread.currentThread().join();
        }
        return Exit.OK;
    }
}
