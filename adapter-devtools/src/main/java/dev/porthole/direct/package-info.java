/** The {@code devtools} backend: the Chromium driver, connected straight to the browser. */
@NullMarked
package dev.porthole.direct;

import org.jspecify.annotations.NullMarked;
