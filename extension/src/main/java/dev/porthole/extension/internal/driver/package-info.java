/** The Chromium driver, with the commands that only our extension can add to it. */
@NullMarked
package dev.porthole.extension.internal.driver;

import org.jspecify.annotations.NullMarked;
