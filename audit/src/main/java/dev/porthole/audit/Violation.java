package dev.porthole.audit;

import dev.porthole.shared.NotApi;
import java.util.List;

/**
 * A rule of axe-core that the page breaks.
 *
 * @param rule its id, such as {@code image-alt}
 * @param help what the rule demands
 * @param helpUrl where it is explained
 */
public record Violation(String rule, Impact impact, String help, String helpUrl, List<Place> places) {
    @NotApi
    public Violation {
        places = List.copyOf(places);
    }

    /**
     * An element that breaks the rule.
     *
     * @param selector its CSS selector, after those of the frames and shadow hosts around it, joined by {@code >>}
     * @param html the start of its markup
     * @param fix what would mend it
     */
    public record Place(String selector, String html, String fix) {}
}
