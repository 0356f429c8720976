package dev.porthole.shared;

/**
 * A document at one moment.
 *
 * @param mark names this moment; the one that was given, if nothing has changed since
 * @param whole whether it stands alone, as opposed to adding to the capture that was named
 * @param json the address, the viewport and the changed nodes; empty if nothing has changed
 */
public record DomCapture(String mark, boolean whole, String json) {}
