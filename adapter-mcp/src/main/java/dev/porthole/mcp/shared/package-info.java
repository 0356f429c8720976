/** The server and its tools, as the command starts them. Not API. */
@NullMarked
package dev.porthole.mcp.shared;

import org.jspecify.annotations.NullMarked;
