/** Finds the browsers on this machine, watches over one that runs, and clears up after it. Not API. */
@NullMarked
package dev.porthole.engine.shared.browsers;

import org.jspecify.annotations.NullMarked;
