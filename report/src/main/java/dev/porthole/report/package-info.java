/** The trace and the reports. Nothing in this module is API. */
@NullMarked
package dev.porthole.report;

import org.jspecify.annotations.NullMarked;
