/** What a team's own steps use: the scenario's world, {@code {should}} and targets. */
@NullMarked
package dev.porthole.bdd;

import org.jspecify.annotations.NullMarked;
