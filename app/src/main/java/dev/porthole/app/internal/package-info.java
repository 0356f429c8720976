/** HTTP from Java, with a session's cookies and settings; JSON comparison; Mailpit's API. */
@NullMarked
package dev.porthole.app.internal;

import org.jspecify.annotations.NullMarked;
