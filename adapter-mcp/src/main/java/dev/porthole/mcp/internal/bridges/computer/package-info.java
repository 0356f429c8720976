/** The tool set {@code computer}. */
@NullMarked
package dev.porthole.mcp.internal.bridges.computer;

import org.jspecify.annotations.NullMarked;
