/** Borrowing a browser from a Selenium Grid, and moving files to and from its node. */
@NullMarked
package dev.porthole.devtools.shared.grid;

import org.jspecify.annotations.NullMarked;
