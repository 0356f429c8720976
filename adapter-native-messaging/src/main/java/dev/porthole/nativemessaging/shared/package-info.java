/** How the command installs the native host, and gives it tools. Not API. */
@NullMarked
package dev.porthole.nativemessaging.shared;

import org.jspecify.annotations.NullMarked;
