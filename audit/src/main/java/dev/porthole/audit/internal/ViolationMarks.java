package dev.porthole.audit.internal;

import dev.porthole.audit.Violation;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Box;
import dev.porthole.shared.Mark;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Finds where the elements that break a rule are drawn, so that the report can outline them. */
public final class ViolationMarks {
    private static final PageScript BOXES = PageScript.module("boxes.js");

    private ViolationMarks() {}

    public static List<Mark> of(AuditTarget subject, List<Violation> violations) {
        List<String> selectors = violations.stream()
                .flatMap(violation -> violation.places().stream())
                .map(Violation.Place::selector)
                .toList();
        JsonNode boxes = BOXES.call(subject.page(), subject.target(), "boxesOf", selectors);
        List<Mark> marks = new ArrayList<>();
        for (Violation violation : violations) {
            for (Violation.Place place : violation.places()) {
                JsonNode box = boxes.path(place.selector());
                marks.add(new Mark(
                        ViolationFormatter.headline(violation),
                        box.isObject() ? JsonMappers.bind(PageScript.JSON, box, Box.class) : null));
            }
        }
        return marks;
    }
}
