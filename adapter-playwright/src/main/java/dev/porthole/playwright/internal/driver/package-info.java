/**
 * Playwright's driver process, and all that depends on its private internals: the layout of its files, and the scripts
 * {@code relay.js} and {@code pipe.js} that are loaded into it. Check this package when Playwright is upgraded.
 */
@NullMarked
package dev.porthole.playwright.internal.driver;

import org.jspecify.annotations.NullMarked;
