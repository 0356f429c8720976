/** The broker that pages can join, as the command starts it. Not API. */
@NullMarked
package dev.porthole.broker.tabs.shared;

import org.jspecify.annotations.NullMarked;
