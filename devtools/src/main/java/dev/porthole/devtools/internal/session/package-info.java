/** Sessions: their tabs, cookies, downloads and overrides, in a launched browser or in the user's own. */
@NullMarked
package dev.porthole.devtools.internal.session;

import org.jspecify.annotations.NullMarked;
