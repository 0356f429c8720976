/** Porthole as an MCP server. Nothing in this module is API. */
@NullMarked
package dev.porthole.mcp;

import org.jspecify.annotations.NullMarked;
