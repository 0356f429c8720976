package dev.porthole.mcp.internal.bridges.computer;

import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.port.Bytes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A session's latest screenshots, by the ids that its client was given. */
final class ScreenshotStore {
    private static final int KEPT = 20;

    private final Map<String, Bytes> pictures = new HashMap<>();
    private int taken;

    String add(Bytes png) {
        pictures.put(idOf(++taken), png);
        pictures.remove(idOf(taken - KEPT));
        return idOf(taken);
    }

    Bytes get(String id) {
        return Optional.ofNullable(pictures.get(id))
                .orElseThrow(() -> Arguments.refusal("That \"imageId\" is of none of the last " + KEPT
                        + " screenshots. Take one with computer, and send its ID."));
    }

    private static String idOf(int number) {
        return "ss_" + number;
    }
}
