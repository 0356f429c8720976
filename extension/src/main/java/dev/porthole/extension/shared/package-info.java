/**
 * What a transport to the browser extension implements and calls, and what installs and pairs the extension. Not API.
 */
@NullMarked
package dev.porthole.extension.shared;

import org.jspecify.annotations.NullMarked;
