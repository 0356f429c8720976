/** Starts a browser with our extension in it. */
@NullMarked
package dev.porthole.extension.internal.launch;

import org.jspecify.annotations.NullMarked;
