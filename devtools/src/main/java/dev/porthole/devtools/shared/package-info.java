/** The one Chromium driver, for the backends that give it a connection. Not API. */
@NullMarked
package dev.porthole.devtools.shared;

import org.jspecify.annotations.NullMarked;
