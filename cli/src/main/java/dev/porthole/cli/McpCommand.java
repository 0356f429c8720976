package dev.porthole.cli;

import dev.porthole.Setting;
import dev.porthole.Settings;
import dev.porthole.mcp.shared.McpService;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code porthole mcp}. */
@Command(name = "mcp", description = "Serves the browser to an agent by MCP, on stdio or over HTTP.")
final class McpCommand extends Subcommand {
    static final String USUAL_PORT = "3456";

    private static final List<Setting<?>> SERVING = List.of(
            Settings.TOOLS,
            Settings.BASE_URL,
            Settings.SERVE,
            Settings.MAIL,
            Settings.GLUE,
            Settings.CLASSPATH,
            Settings.WITHOUT_STEPS,
            Settings.BASELINES,
            Settings.IMAGE_TOLERANCE,
            Settings.OUT,
            Settings.HOST,
            Settings.TOKEN,
            Settings.IDLE_TIMEOUT,
            Settings.ALLOW_SCRIPTS,
            Settings.ALLOW_COOKIES,
            Settings.ALLOW_OUTSIDE_FILES,
            Settings.RATE_LIMIT,
            Settings.IGNORE_REQUESTS,
            Settings.REAL_TIME,
            Settings.TRACE,
            Settings.CONNECTOR_LOG_LIMIT,
            Settings.CONNECTOR_TEXT_LIMIT,
            Settings.CONNECTOR_SCREENSHOT_DIR,
            Settings.LIGHTHOUSE_DEVICE,
            Settings.NODE,
            Settings.LIGHTHOUSE_DIR);

    @Mixin
    private final SettingFlags flags = flagsAnd();

    @Option(
            names = "--http",
            arity = "0..1",
            fallbackValue = USUAL_PORT,
            paramLabel = "PORT",
            description = "Serves HTTP on this port, 3456 if none is given, or any free one for 0.")
    private @Nullable Integer http;

    /** The flags of a command that serves agents, and these. */
    static SettingFlags flagsAnd(Setting<?>... more) {
        return SettingFlags.browserAnd(
                Stream.concat(Stream.of(more), SERVING.stream()).toArray(Setting<?>[]::new));
    }

    @Override
    public Integer call() throws InterruptedException {
        if (http != null) {
            requirePort("--http", http);
        }
        // Whatever a library prints must not reach the client.
        PrintStream protocol = System.out;
        System.setOut(System.err);
        try (var service = new McpService(flags.settings())) {
            Runtime.getRuntime().addShutdownHook(new Thread(service::close));
            if (http == null) {
                service.serve(System.in, protocol);
            } else {
                System.err.println("Serving MCP at " + service.listen(http));
                Thread.currentThread().join();
            }
        }
        return Exit.OK;
    }
}
