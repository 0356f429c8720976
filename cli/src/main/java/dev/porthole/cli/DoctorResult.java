package dev.porthole.cli;

/** One line of {@code porthole doctor}. The text of a finding that is not fine ends with its fix. */
record DoctorResult(String subject, Level level, String text) {
    enum Level {
        FINE("ok"),
        /** Stands in the way of something that the present settings do not use. */
        NOTE("note"),
        BROKEN("FAIL");

        private final String label;

        Level(String label) {
            this.label = label;
        }
    }

    static DoctorResult fine(String subject, String text) {
        return new DoctorResult(subject, Level.FINE, text);
    }

    static DoctorResult fault(String subject, boolean matters, String text) {
        return new DoctorResult(subject, matters ? Level.BROKEN : Level.NOTE, text);
    }

    boolean isBroken() {
        return level == Level.BROKEN;
    }

    String line() {
        String head = "%-5s %-12s ".formatted(level.label, subject);
        return head + text.replace("\n", "\n" + " ".repeat(head.length()));
    }
}
