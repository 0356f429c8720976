/** The WebSocket server that extensions connect to, and how two programs share its port. */
@NullMarked
package dev.porthole.ws.internal;

import org.jspecify.annotations.NullMarked;
