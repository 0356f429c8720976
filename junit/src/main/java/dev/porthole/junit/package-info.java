/** The JUnit Jupiter extension. Its annotations are all that a test needs. */
@NullMarked
package dev.porthole.junit;

import org.jspecify.annotations.NullMarked;
