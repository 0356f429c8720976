/** The suite without JUnit, as the command runs it. Not API. */
@NullMarked
package dev.porthole.conformance.shared;

import org.jspecify.annotations.NullMarked;
