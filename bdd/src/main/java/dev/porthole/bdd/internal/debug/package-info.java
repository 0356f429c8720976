/** What happens at the prompt of {@code porthole run --debug} and {@code porthole try}, whatever terminal shows it. */
@NullMarked
package dev.porthole.bdd.internal.debug;

import org.jspecify.annotations.NullMarked;
