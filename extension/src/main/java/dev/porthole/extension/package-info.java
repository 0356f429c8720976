/** The browser extension, and the backend that its two transports share. Nothing in this module is API. */
@NullMarked
package dev.porthole.extension;

import org.jspecify.annotations.NullMarked;
