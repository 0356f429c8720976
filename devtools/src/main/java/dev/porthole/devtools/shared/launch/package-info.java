/** Choosing a Chromium, starting it and ending it. Not API. */
@NullMarked
package dev.porthole.devtools.shared.launch;

import org.jspecify.annotations.NullMarked;
