/**
 * The built-in steps, one class for each group. Name this package as glue in a Cucumber suite of your own.
 *
 * <p>Any of Cucumber's object factories must be able to make these classes, and some make one for each step. So their
 * constructors take nothing, and what lasts for a scenario is kept in its context.
 */
@NullMarked
package dev.porthole.bdd.steps;

import org.jspecify.annotations.NullMarked;
