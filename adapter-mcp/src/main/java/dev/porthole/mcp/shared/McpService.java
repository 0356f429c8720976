package dev.porthole.mcp.shared;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.bridges.connector.Connector;
import dev.porthole.mcp.internal.bridges.connector.ConnectorRoutes;
import dev.porthole.mcp.internal.bridges.connector.ExtensionPort;
import dev.porthole.mcp.internal.http.WebServer;
import dev.porthole.mcp.internal.protocol.StdioServer;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The MCP server. Its browser starts on first use, and closing the server closes it. */
public final class McpService implements AutoCloseable {
    private final Settings settings;
    private final ToolRegistry tools;
    private final Agents agents;
    private final Connector connector;
    private final Deque<Runnable> listeners = new ConcurrentLinkedDeque<>();
    private volatile @Nullable WebServer connectorServer;

    /** Fails with {@code INVALID_SETTING} if the {@code tools} setting names an unknown set. */
    public McpService(Settings settings) {
        this.settings = settings;
        this.agents = new Agents(settings);
        this.connector = new Connector(settings, agents);
        this.tools = new ToolSets(connector).registry(settings.get(Settings.TOOLS));
        if (settings.get(Settings.TOOLS).stream().anyMatch("browser-tools"::equalsIgnoreCase)) {
            connector.start();
        }
    }

    /** Serves one client until its input ends. Nothing but protocol is written to the output. */
    public void serve(InputStream in, OutputStream out) {
        new StdioServer(tools, agents, out).serve(in);
    }

    /**
     * Starts to serve HTTP on the {@code host} setting, and gives the address of {@code /mcp}.
     *
     * @param port 0 for any free one
     */
    public URI listen(int port) {
        WebServer server = webServer(port);
        // A DevTools panel that looks for the connector on this port is told where it is.
        Optional.ofNullable(connectorServer).ifPresent(beside -> server.add("/.identity", connectorRoutes(beside)));
        server.serveMcp(tools, agents);
        listeners.push(server::close);
        return server.address().resolve("/mcp");
    }

    /**
     * Starts to serve the connector's routes on the {@code host} and {@code connector-port} settings, and gives their
     * address. They show every session that opens from now on, so call this before any client is served.
     */
    public URI listenAsConnector() {
        WebServer server = webServer(settings.get(Settings.CONNECTOR_PORT));
        server.add("/*", connectorRoutes(server));
        server.listen("--connector-port");
        listeners.push(server::close);
        connectorServer = server;
        connector.start();
        return server.address();
    }

    /** Starts the browser now, and opens an address in a tab that is the server's own and outlives every client. */
    public void open(String address) {
        connector.openPage().open(address);
    }

    private WebServer webServer(int port) {
        var server = new WebServer(settings, port);
        if (settings.get(Settings.ATTACH)) {
            server.add(new ExtensionPort(settings.get(Settings.PORT)));
        }
        return server;
    }

    private ConnectorRoutes connectorRoutes(WebServer listener) {
        return new ConnectorRoutes(settings, agents, connector, listener::port);
    }

    @Override
    public void close() {
        connector.close();
        agents.close();
        for (Runnable stop = listeners.poll(); stop != null; stop = listeners.poll()) {
            stop.run();
        }
    }
}
