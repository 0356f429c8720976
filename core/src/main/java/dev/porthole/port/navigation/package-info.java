/** Moving a tab between URLs, and the responses that it got. */
@NullMarked
package dev.porthole.port.navigation;

import org.jspecify.annotations.NullMarked;
