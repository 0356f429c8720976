/** What Jackson 3 needs to run beside the older Jackson 2 of a user's project. */
@NullMarked
package dev.porthole.engine.internal.json;

import org.jspecify.annotations.NullMarked;
