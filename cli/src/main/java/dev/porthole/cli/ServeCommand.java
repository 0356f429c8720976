package dev.porthole.cli;

import dev.porthole.Settings;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.mcp.shared.McpService;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code porthole serve}. */
@Command(
        name = "serve",
        description = "Holds one browser for several clients: MCP over HTTP, and the connector routes.")
final class ServeCommand extends Subcommand {
    @Mixin
    private final SettingFlags flags = McpCommand.flagsAnd(Settings.CONNECTOR_PORT);

    @Option(
            names = "--http",
            arity = "0..1",
            fallbackValue = McpCommand.USUAL_PORT,
            defaultValue = McpCommand.USUAL_PORT,
            paramLabel = "PORT",
            description = "Where MCP is served; 0 for any free port. Default: ${DEFAULT-VALUE}.")
    private int http;

    @Parameters(arity = "0..1", paramLabel = "URL", description = "A page to open at the start.")
    private @Nullable String url;

    @Override
    public Integer call() throws InterruptedException {
        requirePort("--http", http);
        Settings given = flags.settings();
        Settings settings =
                given.isSet(Settings.TOOLS) ? given : given.with(Settings.TOOLS, List.of("default", "browser-tools"));
        boolean attached = settings.get(Settings.ATTACH);
        if (attached && settings.get(Settings.ALLOW_EXTENSION).isEmpty()) {
            // The server waits for the browser without end, and without a pairing none can come.
            var unused = Pairing.load(settings);
        }
        try (var service = new McpService(settings)) {
            Runtime.getRuntime().addShutdownHook(new Thread(service::close));
            URI connector = service.listenAsConnector();
            URI mcp = service.listen(http);
            if (url != null || !attached) {
                service.open(url == null ? "about:blank" : url);
            }
            System.err.println("Serving MCP at " + mcp);
            System.err.println("Serving the connector at " + connector);
            if (attached) {
                System.err.println(
                        "Share a tab in the Porthole extension's popup or DevTools panel to have it logged.");
            }
            Thread.currentThread().join();
        }
        return Exit.OK;
    }
}
