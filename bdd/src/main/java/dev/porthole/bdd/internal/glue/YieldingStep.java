package dev.porthole.bdd.internal.glue;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Defines a built-in step, as {@code @When} does, that gives way to a team's own definition of the same words. Use it
 * for every new sentence, since a team may already have written one. A sentence that takes a table or a doc string must
 * end in a colon.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface YieldingStep {
    /** Its Cucumber expressions. */
    String[] value();
}
