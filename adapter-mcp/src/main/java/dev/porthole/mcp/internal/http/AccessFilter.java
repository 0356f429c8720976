package dev.porthole.mcp.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Text;
import dev.porthole.shared.Loopback;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps out web pages, also those that point their own host name at us, and anyone without the token. */
record AccessFilter(boolean loopback, @Nullable Text token) implements Filter {

    @Override
    public void doFilter(ServletRequest plainRequest, ServletResponse plainResponse, FilterChain chain)
            throws IOException, ServletException {
        var request = (HttpServletRequest) plainRequest;
        var response = (HttpServletResponse) plainResponse;
        String host = Objects.toString(request.getHeader("Host"), "");
        String origin = request.getHeader("Origin");
        // Off loopback we cannot know our own names; there the token, which a page cannot have, does this job.
        if (loopback && !Loopback.isHost(host)) {
            WebServer.send(response, 403, "text/plain", "This server answers only to localhost and 127.0.0.1.\n");
        } else if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            WebServer.send(response, 403, "text/plain", "Web pages may not call this server.\n");
        } else if (token != null && !carries(request, token)) {
            response.setHeader("WWW-Authenticate", "Bearer realm=\"porthole\"");
            WebServer.send(response, 401, "text/plain", "Send the server's token as: Authorization: Bearer TOKEN\n");
        } else {
            chain.doFilter(request, response);
        }
    }

    private static boolean carries(HttpServletRequest request, Text token) {
        String sent = Objects.toString(request.getHeader("Authorization"), "").replaceFirst("(?i)^bearer +", "Bearer ");
        return MessageDigest.isEqual(("Bearer " + token.reveal()).getBytes(UTF_8), sent.getBytes(UTF_8));
    }
}
