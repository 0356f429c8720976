/** Porthole's own tools, by set. Each is a thin translation onto the port. */
@NullMarked
package dev.porthole.mcp.internal.sets;

import org.jspecify.annotations.NullMarked;
