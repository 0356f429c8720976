/** Choosing a Chromium, starting it and ending it. It is not API. */
@NullMarked
package dev.porthole.devtools.shared.launch;

import org.jspecify.annotations.NullMarked;
