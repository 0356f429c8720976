package dev.porthole.port;

/** Something that a backend can do: a command, one of its options, or a trait that no single command shows. */
public record Capability(String name) {
    /** Input reaches the page as a person's does, with {@code isTrusted} set. */
    public static final Capability TRUSTED_INPUT = new Capability("trusted-input");

    /** Frames of another origin can be searched and acted in. */
    public static final Capability CROSS_ORIGIN_FRAMES = new Capability("cross-origin-frames");

    /** Sessions share no storage. */
    public static final Capability ISOLATED_SESSIONS = new Capability("isolated-sessions");

    /** Targets are found by kind and name, not by CSS alone. */
    public static final Capability NAMED_TARGETS = new Capability("named-targets");

    /** Tabs are the backend's own: it opens several, each blank and of a known size, and follows popups. */
    public static final Capability OWN_TABS = new Capability("own-tabs");

    /** Any document can be worked in: one that includes nothing of ours, has a strict policy, or is an error page. */
    public static final Capability ANY_PAGE = new Capability("any-page");

    /** Every request is seen, with how it ended: also those for documents, and those that no script of the page made. */
    public static final Capability ALL_REQUESTS = new Capability("all-requests");

    /** A closed shadow root is searched even if markup declares it, so that no script ever holds it. */
    public static final Capability DECLARED_CLOSED_ROOTS = new Capability("declared-closed-roots");

    /** An upload answers {@code showOpenFilePicker}, as well as a file input. */
    public static final Capability FILE_PICKER = new Capability("file-picker");

    public static Capability of(Class<?> command) {
        return new Capability(command.getSimpleName());
    }

    public static Capability of(Option<?, ?> option) {
        return new Capability(option.toString());
    }

    @Override
    public String toString() {
        return name;
    }
}
