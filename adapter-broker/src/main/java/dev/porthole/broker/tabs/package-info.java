/** The {@code broker} backend, for pages that join a broker by a script tag. */
@NullMarked
package dev.porthole.broker.tabs;

import org.jspecify.annotations.NullMarked;
