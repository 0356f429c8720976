package dev.porthole.conformance.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a method of a {@link Cases} class as a case. One that takes a {@link FrameContext} runs once in each. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Case {
    /** Whether no other case may run beside it. */
    boolean alone() default false;
}
