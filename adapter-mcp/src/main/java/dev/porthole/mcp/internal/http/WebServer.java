package dev.porthole.mcp.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.shared.BindAddress;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.Servlet;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.EnumSet;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;

/** An HTTP listener on the {@code host} setting. Its servlets get only the requests that pass the access checks. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

    private final Server server = new Server();
    private final ServletContextHandler context = new ServletContextHandler();
    private final ServerConnector connector;
    private final Settings settings;
    private final InetAddress host;

    /** Port 0 stands for any free one. */
    public WebServer(Settings settings, int port) {
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        this.settings = settings;
        this.host = BindAddress.of(settings);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(host.getHostAddress());
        connector.setPort(port);
        server.addConnector(connector);
        server.setHandler(context);
    }

    /** Starts to listen, with MCP on every path that has no servlet. */
    public void serveMcp(ToolRegistry tools, Agents agents) {
        var mcp = new McpServlet(tools, agents, settings.get(Settings.IDLE_TIMEOUT));
        add("/*", mcp);
        try {
            listen("--http");
        } catch (PortholeException neverStarted) {
            mcp.destroy();
            throw neverStarted;
        }
        agents.freeIdleOnes();
    }

    public static void send(HttpServletResponse response, int status, String type, String text) throws IOException {
        response.setStatus(status);
        response.setContentType(type + "; charset=utf-8");
        response.getOutputStream().write(text.getBytes(UTF_8));
    }

    public static void sendJson(HttpServletResponse response, int status, Object value) throws IOException {
        send(response, status, "application/json", JsonMapper.shared().writeValueAsString(value));
    }

    /** The filter sees each request before the access checks do. */
    public void add(Filter filter) {
        var holder = new FilterHolder(filter);
        holder.setAsyncSupported(true);
        context.addFilter(holder, "/*", EnumSet.of(DispatcherType.REQUEST));
    }

    public void add(String path, Servlet servlet) {
        var holder = new ServletHolder(servlet);
        holder.setAsyncSupported(true);
        // Jetty destroys only a servlet that it has initialized, which by default waits for a request.
        holder.setInitOrder(0);
        context.addServlet(holder, path);
    }

    /** The flag is the one that chooses the port, for the message if that is taken. */
    public void listen(String flag) {
        add(new AccessFilter(
                host.isLoopbackAddress(), settings.find(Settings.TOKEN).orElse(null)));
        try {
            server.start();
        } catch (Exception e) {
            close();
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Cannot listen on %s port %d: %s. Choose another with %s PORT, or %s 0 for any free one."
                            .formatted(host.getHostAddress(), connector.getPort(), cause.getMessage(), flag, flag),
                    e);
        }
    }

    public URI address() {
        String name = host.getHostAddress();
        return URI.create("http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port() + "/");
    }

    public int port() {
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
