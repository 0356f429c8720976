/**
 * The protocol that all of Playwright's language bindings speak with its driver.
 *
 * <p>Playwright's Java classes are not used. They make one call at a time on one thread, so a page that hangs, or shows
 * a dialog, would hold up every other session and outlast every deadline. Here each call is a future.
 */
@NullMarked
package dev.porthole.playwright.internal.wire;

import org.jspecify.annotations.NullMarked;
