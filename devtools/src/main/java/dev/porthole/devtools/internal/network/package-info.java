/** A tab's requests: tracking them, stubbing them, and answering password challenges. */
@NullMarked
package dev.porthole.devtools.internal.network;

import org.jspecify.annotations.NullMarked;
