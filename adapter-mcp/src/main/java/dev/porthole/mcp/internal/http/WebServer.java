package dev.porthole.mcp.internal.http;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.shared.BindAddress;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.Servlet;
import java.net.InetAddress;
import java.net.URI;
import java.util.EnumSet;
import java.util.Optional;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An HTTP listener, behind its gate. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

    private final Server server = new Server();
    private final ServletContextHandler context = new ServletContextHandler();
    private final ServerConnector connector;
    private final InetAddress host;

    private WebServer(InetAddress host, int port) {
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        this.host = host;
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(host.getHostAddress());
        connector.setPort(port);
        server.addConnector(connector);
        server.setHandler(context);
    }

    /** Serves MCP. Beside a connector it also says where that is, for a DevTools panel that looks for it. */
    public static WebServer forMcp(
            Settings settings, int port, ToolRegistry tools, Agents agents, Optional<WebServer> connector) {
        WebServer web = gated(settings, port);
        var routes = new Routes(tools, agents, settings.get(Settings.IDLE_TIMEOUT));
        web.add("/*", routes);
        connector.ifPresent(beside -> web.add("/.identity", new ConnectorRoutes(settings, agents, beside::port)));
        try {
            web.listen(port, "--http");
        } catch (PortholeException neverStarted) {
            routes.destroy();
            throw neverStarted;
        }
        agents.freeIdleOnes();
        return web;
    }

    public static WebServer forConnector(Settings settings, Agents agents) {
        int port = settings.get(Settings.CONNECTOR_PORT);
        WebServer web = gated(settings, port);
        web.add("/*", new ConnectorRoutes(settings, agents, web::port));
        web.listen(port, "--connector-port");
        return web;
    }

    private static WebServer gated(Settings settings, int port) {
        InetAddress host = BindAddress.of(settings);
        var web = new WebServer(host, port);
        if (settings.get(Settings.ATTACH)) {
            web.add(new ExtensionPort(settings.get(Settings.PORT)));
        }
        web.add(new AccessFilter(
                host.isLoopbackAddress(), settings.find(Settings.TOKEN).orElse(null)));
        return web;
    }

    private void add(Filter filter) {
        var holder = new FilterHolder(filter);
        holder.setAsyncSupported(true);
        context.addFilter(holder, "/*", EnumSet.of(DispatcherType.REQUEST));
    }

    private void add(String path, Servlet servlet) {
        var holder = new ServletHolder(servlet);
        holder.setAsyncSupported(true);
        // Jetty destroys only a servlet that it has initialized, which by default waits for a request.
        holder.setInitOrder(0);
        context.addServlet(holder, path);
    }

    private void listen(int port, String flag) {
        try {
            server.start();
        } catch (Exception e) {
            close();
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot listen on %s port %d: %s. Choose another with %s PORT, or %s 0 for any free one."
                            .formatted(host.getHostAddress(), port, cause.getMessage(), flag, flag),
                    e);
        }
    }

    public URI address() {
        String name = host.getHostAddress();
        return URI.create("http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port() + "/");
    }

    private int port() {
        return connector.getLocalPort();
    }

    @Override
    public void close() {
        try {
            server.stop();
        } catch (Exception e) {
            LOG.warn("The HTTP server did not stop", e);
        }
    }
}
