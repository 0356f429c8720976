package dev.porthole.bdd.shared;

import java.util.List;
import java.util.Optional;

/**
 * What a {@link FeatureExporter} has written.
 *
 * @param feature the text of a file of its own
 * @param scenarios the same scenarios, each as text to add to another feature
 * @param baseUrl what its URLs are relative to
 * @param warnings what may break in a replay, or let a wrong one pass. They quote the page
 * @param leftOut the steps that were trimmed, each after its number
 */
public record Export(
        String feature,
        List<String> scenarios,
        Optional<String> baseUrl,
        List<String> warnings,
        List<String> leftOut) {}
