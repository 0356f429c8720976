/** What the driver needs of a connection to a browser, and the direct one. Not API. */
@NullMarked
package dev.porthole.devtools.shared.connection;

import org.jspecify.annotations.NullMarked;
