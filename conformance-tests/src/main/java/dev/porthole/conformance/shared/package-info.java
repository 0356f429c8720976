/** The suite without JUnit, as the command runs it. */
@NullMarked
package dev.porthole.conformance.shared;

import org.jspecify.annotations.NullMarked;
