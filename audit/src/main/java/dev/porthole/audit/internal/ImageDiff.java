package dev.porthole.audit.internal;

import java.util.BitSet;

/** Where two pictures differ, outside what either has masked. */
final class ImageDiff {
    /** Rasterisers round a blend differently from run to run. Nobody can see a step this small. */
    private static final int NOISE = 8;

    /** The report's comparison.js cuts {@link #sideBySide} apart by this. */
    private static final int GAP = 16;

    private static final int BACKDROP = 0xFF8793A1;
    private static final int MASK = 0xFFB9D4F5;
    private static final int CHANGED = 0xFFE6007A;

    private final Pixels expected;
    private final Pixels actual;
    private final int width;
    private final int height;
    private final BitSet changed = new BitSet();
    private long compared;

    ImageDiff(Pixels expected, Pixels actual) {
        this.expected = expected;
        this.actual = actual;
        width = Math.max(expected.width, actual.width);
        height = Math.max(expected.height, actual.height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (!isMasked(x, y)) {
                    compared++;
                    if (!inBoth(x, y) || !alike(expected.at(x, y), actual.at(x, y))) {
                        changed.set(y * width + x);
                    }
                }
            }
        }
    }

    boolean sameSize() {
        return expected.width == actual.width && expected.height == actual.height;
    }

    int pixels() {
        return changed.cardinality();
    }

    boolean allMasked() {
        return compared == 0;
    }

    /** Of the pixels that are not masked. */
    double percent() {
        return allMasked() ? 0 : 100.0 * pixels() / compared;
    }

    boolean within(double tolerance) {
        return sameSize() && percent() <= tolerance;
    }

    /** The baseline, the actual picture, and that again in pale grey with the changes in red. */
    Pixels sideBySide() {
        var all = new Pixels(3 * width + 2 * GAP, height, BACKDROP);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                all.set(x, y, shown(expected, x, y));
                all.set(width + GAP + x, y, shown(actual, x, y));
                int marked = changed.get(y * width + x) ? CHANGED : isMasked(x, y) ? MASK : pale(actual.at(x, y));
                all.set(2 * (width + GAP) + x, y, marked);
            }
        }
        return all;
    }

    private boolean inBoth(int x, int y) {
        return expected.has(x, y) && actual.has(x, y);
    }

    private boolean isMasked(int x, int y) {
        return inBoth(x, y) && (Pixels.isMasked(expected.at(x, y)) || Pixels.isMasked(actual.at(x, y)));
    }

    private static boolean alike(int one, int other) {
        for (int shift = 0; one != other && shift < 24; shift += 8) {
            if (Math.abs(((one >> shift) & 0xFF) - ((other >> shift) & 0xFF)) > NOISE) {
                return false;
            }
        }
        return true;
    }

    private static int shown(Pixels picture, int x, int y) {
        return !picture.has(x, y) ? BACKDROP : Pixels.isMasked(picture.at(x, y)) ? MASK : picture.at(x, y);
    }

    private static int pale(int colour) {
        int grey = (((colour >> 16) & 0xFF) + ((colour >> 8) & 0xFF) + (colour & 0xFF)) / 3;
        return 0xFF000000 | (0x010101 * (255 - (255 - grey) / 4));
    }
}
