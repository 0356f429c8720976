package dev.porthole.mcp.internal.bridges.connector;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Tells a DevTools panel where its extension should dial. The panel has no token, so a refusal tells it too. */
public record ExtensionPort(int port) implements Filter {
    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (((HttpServletRequest) request).getRequestURI().equals("/.identity")) {
            ((HttpServletResponse) response).setIntHeader("Porthole-Extension-Port", port);
        }
        chain.doFilter(request, response);
    }
}
