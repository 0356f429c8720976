/** Mouse, keyboard and drag input, as DevTools commands. */
@NullMarked
package dev.porthole.devtools.internal.input;

import org.jspecify.annotations.NullMarked;
