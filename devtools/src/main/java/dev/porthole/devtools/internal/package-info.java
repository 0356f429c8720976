/** Small pieces that every part of the Chromium driver uses. */
@NullMarked
package dev.porthole.devtools.internal;

import org.jspecify.annotations.NullMarked;
