package dev.porthole.engine.internal.act;

/**
 * Chooses how many of a fill's strokes to send before the page is asked what it has taken. The guard blocks each stroke
 * that comes too soon, and that is sent again. A batch has no pauses, because in one the page could give the focus to a
 * frame that has no guard.
 */
final class KeyPacing {
    /** No batch is longer, so that a slow page shows itself before the timeout. */
    static final int LONGEST_BATCH = 100;

    /** A page that has had strokes blocked gets longer batches only after it has taken this many whole. */
    private static final int BATCHES_BEFORE_GROWTH = 4;

    private int taken;
    private int size;
    private int wholeBatches;
    private int stalls;

    /** Begins after the first batch of a fill with this many strokes. */
    KeyPacing(int strokes) {
        size = Math.min(strokes, LONGEST_BATCH);
    }

    /** Notes how many strokes the page has taken in all, now that it has had the last batch. */
    void note(int nowTaken) {
        int gained = nowTaken - taken;
        boolean whole = gained >= size;
        taken = nowTaken;
        stalls = gained > 0 ? 0 : stalls + 1;
        wholeBatches = whole ? wholeBatches + 1 : 0;
        int ahead = wholeBatches < BATCHES_BEFORE_GROWTH ? gained : 2 * gained;
        size = Math.max(1, Math.min(ahead, LONGEST_BATCH));
    }

    /** How many strokes the next batch has at most. */
    int size() {
        return size;
    }

    /** How many batches in a row the page has taken nothing of. */
    int stalls() {
        return stalls;
    }
}
