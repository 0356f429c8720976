package dev.porthole.devtools.internal.page;

/** What is at the other end of a DevTools session. */
public enum TargetKind {
    PAGE,
    /** A frame in a process of its own. */
    FRAME,
    WORKER,
    SERVICE_WORKER;

    static TargetKind ofChild(String type) {
        return switch (type) {
            case "iframe" -> FRAME;
            case "service_worker" -> SERVICE_WORKER;
            default -> WORKER;
        };
    }

    public boolean hasDocuments() {
        return this == PAGE || this == FRAME;
    }
}
