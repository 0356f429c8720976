/**
 * A view over all of a server's sessions: their logs, their tabs, the selected element and audits. The connector's
 * routes and the set {@code browser-tools} both answer from it.
 */
@NullMarked
package dev.porthole.mcp.internal.bridges.connector;

import org.jspecify.annotations.NullMarked;
