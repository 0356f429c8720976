package dev.porthole.report.shared;

import java.util.List;

/**
 * A step as its feature has it.
 *
 * @param line in the feature file; 0 if unknown
 * @param table the rows of its data table; none if it has no table
 * @param docString empty if it has none
 */
public record WrittenStep(String keyword, String text, int line, List<List<String>> table, String docString) {
    public WrittenStep {
        keyword = keyword.strip();
    }

    public WrittenStep(String keyword, String text, int line) {
        this(keyword, text, line, List.of(), "");
    }
}
