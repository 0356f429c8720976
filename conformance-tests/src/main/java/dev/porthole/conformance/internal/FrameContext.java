package dev.porthole.conformance.internal;

/** The surroundings in which every element command must work alike. */
public enum FrameContext {
    PAGE,
    FRAME,
    /** In a frame of our origin, inside a frame of another. */
    NESTED_CROSS_ORIGIN_FRAME,
    SHADOW_ROOT,
    CLOSED_SHADOW_ROOT,
    BACKGROUND_TAB,
    STRICT_POLICY
}
