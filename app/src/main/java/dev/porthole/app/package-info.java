/** The application outside the browser: its API and its mail. */
@NullMarked
package dev.porthole.app;

import org.jspecify.annotations.NullMarked;
