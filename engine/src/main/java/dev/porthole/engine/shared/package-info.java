/** What the engine shares with Porthole's other modules. Not API. */
@NullMarked
package dev.porthole.engine.shared;

import org.jspecify.annotations.NullMarked;
