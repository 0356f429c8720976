/** One tab: its frames, execution contexts, navigations and captures. */
@NullMarked
package dev.porthole.devtools.internal.page;

import org.jspecify.annotations.NullMarked;
