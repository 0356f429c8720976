package dev.porthole.engine.internal;

/** Links a module of the page script. */
public final class Linker {
    private Linker() {}

    public static String link(String entry) {
        return dev.porthole.shared.Linker.link(Linker.class, "/dev/porthole/engine/page/" + entry);
    }
}
