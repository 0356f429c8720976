/** Resetting a finished session's tab so that the next session can use it. */
@NullMarked
package dev.porthole.devtools.internal.reuse;

import org.jspecify.annotations.NullMarked;
