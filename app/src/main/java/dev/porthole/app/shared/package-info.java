/** Starting the application under test, for the runner and the JUnit extension. */
@NullMarked
package dev.porthole.app.shared;

import org.jspecify.annotations.NullMarked;
