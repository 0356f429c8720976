package dev.porthole.cli;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.shared.ToolService;
import dev.porthole.nativemessaging.shared.HostTools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The installed native host. It runs the tools of its socket's clients in the browser that started it, by attaching
 * through that same socket. It is attached only while some client has called a tool, and reads its settings each time.
 */
public final class ToolHost implements HostTools {
    private final Path socket;
    private final Set<Integer> clients = new HashSet<>();
    private @Nullable ToolService service;

    private ToolHost(Path socket) {
        this.socket = socket;
    }

    /** Takes the socket's path. */
    public static void main(String[] arguments) throws IOException {
        Logging.setUp(false);
        Path socket = Path.of(arguments[0]);
        HostTools.serve(socket, new ToolHost(socket));
        System.exit(Exit.OK);
    }

    /** All that this program runs with, but for the 200 MB that only Playwright needs. */
    static List<Path> classPath() {
        return Pattern.compile(Pattern.quote(File.pathSeparator))
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .filter(entry -> Files.exists(entry)
                        && !String.valueOf(entry.getFileName()).startsWith("driver-bundle"))
                .toList();
    }

    @Override
    public String version() {
        return Main.version();
    }

    @Override
    public Outcome call(int client, String tool, Map<String, ?> arguments) {
        try {
            ToolService.Result result = serviceFor(client).call(String.valueOf(client), tool, arguments);
            return new Outcome(result.error(), result.blocks().size() == 1 ? result.text() : result.blocks());
        } catch (PortholeException badSetting) {
            return new Outcome(true, String.valueOf(badSetting.getMessage()));
        }
    }

    @Override
    public void leave(int client) {
        ToolService used;
        boolean last;
        synchronized (this) {
            used = clients.remove(client) ? service : null;
            last = clients.isEmpty();
            service = last ? null : service;
        }
        if (used != null && last) {
            used.close();
        } else if (used != null) {
            used.leave(String.valueOf(client));
        }
    }

    private synchronized ToolService serviceFor(int client) {
        if (service == null) {
            Settings settings = Settings.load()
                    .with(Settings.BACKEND, "native")
                    .with(Settings.ATTACH, true)
                    .with(Settings.SOCKET, socket);
            service = new ToolService(
                    settings.isSet(Settings.TOOLS) ? settings : settings.with(Settings.TOOLS, List.of("computer")));
        }
        clients.add(client);
        return service;
    }
}
