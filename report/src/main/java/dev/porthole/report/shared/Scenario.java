package dev.porthole.report.shared;

import java.util.List;

/**
 * A scenario or a test.
 *
 * @param id tells it from the others of its run, and is the same on every machine; it is never masked
 * @param feature the name of its feature or class
 * @param location where a person finds it, such as {@code features/cart.feature:12}
 */
public record Scenario(String id, String feature, String name, String location, List<String> tags) {
    public Scenario {
        tags = List.copyOf(tags);
    }
}
