/** How a front end records a scenario's trace, and writes a run's reports. Not API. */
@NullMarked
package dev.porthole.report.shared;

import org.jspecify.annotations.NullMarked;
