/** What core lends to Porthole's other modules. No {@code shared} package is API. */
@NullMarked
package dev.porthole.shared;

import org.jspecify.annotations.NullMarked;
