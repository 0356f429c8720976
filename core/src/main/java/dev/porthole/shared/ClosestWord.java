package dev.porthole.shared;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** Finds the known word that a mistyped one is closest to. */
public final class ClosestWord {
    private static final int LONGEST = 100;

    private ClosestWord() {}

    /** The known words must not be empty. */
    public static String of(String typed, Collection<String> known) {
        String word = typed.substring(0, Math.min(typed.length(), LONGEST)).toLowerCase(Locale.ROOT);
        return Collections.min(known, Comparator.comparingInt(other -> score(word, other.toLowerCase(Locale.ROOT))));
    }

    private static int score(String typed, String known) {
        boolean part = typed.length() > 2 && (known.contains(typed) || typed.contains(known));
        int distance = distance(typed, known);
        return part ? distance : 3 * distance;
    }

    /** Edits between two words, where swapping neighbours is one. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
