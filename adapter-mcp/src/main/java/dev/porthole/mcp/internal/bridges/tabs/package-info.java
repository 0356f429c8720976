/** The tool set {@code tabs}. */
@NullMarked
package dev.porthole.mcp.internal.bridges.tabs;

import org.jspecify.annotations.NullMarked;
