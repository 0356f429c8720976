/**
 * All that uses the parts of {@code io.cucumber.core} that are not public API. A new version of Cucumber can break this
 * package, and no other.
 */
@NullMarked
package dev.porthole.bdd.internal.cucumber;

import org.jspecify.annotations.NullMarked;
