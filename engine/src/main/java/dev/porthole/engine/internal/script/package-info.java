/**
 * The page script as Java sees it. The script's {@code page-api.d.ts} is generated from these types. A member of a
 * result is required unless it is {@code @Nullable}.
 */
@NullMarked
package dev.porthole.engine.internal.script;

import org.jspecify.annotations.NullMarked;
