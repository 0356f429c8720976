/** What the engine lends to our own backends alone. */
@NullMarked
package dev.porthole.engine.shared;

import org.jspecify.annotations.NullMarked;
