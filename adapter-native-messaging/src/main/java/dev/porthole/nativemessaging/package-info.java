/** The {@code native} backend. It is found by name, so nothing in this module is API. */
@NullMarked
package dev.porthole.nativemessaging;

import org.jspecify.annotations.NullMarked;
