/** The backend for Firefox and WebKit: sessions, tabs and their commands. */
@NullMarked
package dev.porthole.playwright.internal.session;

import org.jspecify.annotations.NullMarked;
