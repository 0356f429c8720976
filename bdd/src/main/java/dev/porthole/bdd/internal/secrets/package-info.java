/** Finds the secrets that features spell out, before any step runs. */
@NullMarked
package dev.porthole.bdd.internal.secrets;

import org.jspecify.annotations.NullMarked;
