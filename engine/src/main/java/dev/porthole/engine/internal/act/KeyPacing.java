package dev.porthole.engine.internal.act;

/**
 * Chooses how many of a fill's strokes to send before the page is asked what it has taken, and whether to send them
 * together. It decides only the speed: the guard blocks each stroke that comes too soon, and that is sent again.
 */
final class KeyPacing {
    /** No batch is longer, so that a slow page shows itself before the timeout. */
    static final int LONGEST_BATCH = 100;

    /** The first batch that goes one stroke at a time. Little is wasted if the page needs longer pauses. */
    private static final int TRIAL_BATCH = 16;

    /** A page that has had strokes blocked gets longer batches only after it has taken this many whole. */
    private static final int BATCHES_BEFORE_GROWTH = 4;

    private int taken;
    private int size;
    private int wholeBatches;
    private int stalls;
    private boolean singly;

    /** Begins after the first batch of a fill with this many strokes. */
    KeyPacing(int strokes) {
        size = Math.min(strokes, LONGEST_BATCH);
    }

    /**
     * Notes what became of the last batch.
     *
     * @param nowTaken how many strokes the page has taken in all
     * @param pauseMayDo whether a short pause after each stroke may be all that the page needs
     */
    void note(int nowTaken, boolean pauseMayDo) {
        int gained = nowTaken - taken;
        boolean whole = gained >= size;
        taken = nowTaken;
        stalls = gained > 0 ? 0 : stalls + 1;
        wholeBatches = whole ? wholeBatches + 1 : 0;
        // A browser handles queued keys before timers, so a page that sets one at each key takes one key of a batch.
        boolean needsPauses = !singly && !whole && gained == 1 && pauseMayDo;
        singly |= needsPauses;
        int ahead = needsPauses ? TRIAL_BATCH : wholeBatches < BATCHES_BEFORE_GROWTH ? gained : 2 * gained;
        size = Math.max(1, Math.min(ahead, LONGEST_BATCH));
    }

    /** How many strokes the next batch has at most. */
    int size() {
        return size;
    }

    /** Whether each stroke waits until the browser has handled the last, which lets the page's due timers run. */
    boolean sendsSingly() {
        return singly;
    }

    /** How many batches in a row the page has taken nothing of. */
    int stalls() {
        return stalls;
    }
}
