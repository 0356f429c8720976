/** Watching what a person does in a tab. A backend need not support it. Not API. */
@NullMarked
package dev.porthole.shared.recording;

import org.jspecify.annotations.NullMarked;
