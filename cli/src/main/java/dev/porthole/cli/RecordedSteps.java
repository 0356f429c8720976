package dev.porthole.cli;

import dev.porthole.bdd.shared.FeatureExporter;
import dev.porthole.port.Box;
import dev.porthole.port.Element;
import dev.porthole.port.TabId;
import dev.porthole.port.interaction.Acted;
import dev.porthole.shared.recording.RecordedAction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a person has done so far. The last step can still change, so the feature is worded afresh each time. */
final class RecordedSteps {
    /** @param switchFirst the sentence that leads to the step's tab; empty if that is current */
    private record Step(String switchFirst, RecordedAction action) {}

    private final String name;
    private final boolean served;
    private final List<Step> steps = new ArrayList<>();
    private final List<TabId> tabs = new ArrayList<>();
    private final Set<TabId> openedByPerson = new HashSet<>();
    private final Set<TabId> visited = new HashSet<>();
    private @Nullable TabId current;

    /** @param served whether the site's port is one that a replay will not have */
    RecordedSteps(String name, boolean served) {
        this.name = name;
        this.served = served;
    }

    void opened(TabId tab, boolean byPerson) {
        tabs.add(tab);
        if (byPerson) {
            openedByPerson.add(tab);
        }
    }

    void leftOpen(List<TabId> open) {
        tabs.retainAll(open);
    }

    void add(RecordedAction action) {
        int last = steps.size() - 1;
        if (last >= 0 && steps.get(last).action().gesture().equals(action.gesture())) {
            steps.set(last, new Step(steps.get(last).switchFirst(), action));
        } else {
            steps.add(new Step(switchTo(action.tab()), action));
        }
    }

    private String switchTo(TabId tab) {
        boolean stays = current == null || tab.equals(current);
        boolean firstVisit = visited.add(tab);
        current = tab;
        int position = tabs.indexOf(tab) + 1;
        if (stays) {
            return "";
        }
        if (firstVisit && openedByPerson.contains(tab)) {
            return "I open a new tab";
        }
        if (firstVisit && (position == tabs.size() || position == 0)) {
            return "I switch to the new tab";
        }
        return position <= 1 ? "I switch to the first tab" : "I switch to tab " + position;
    }

    String feature() {
        var exporter = new FeatureExporter();
        for (Step step : steps) {
            if (!step.switchFirst().isEmpty()) {
                exporter.worded(step.switchFirst(), Path.of(""), () -> {});
            }
            RecordedAction action = step.action();
            var element = new Element(action.role(), action.name(), "", new Box(0, 0, 0, 0));
            exporter.note(action.command(), new Acted(element, false));
        }
        String feature = exporter.feature(name);
        return served ? feature.replaceFirst("^(#.*) --base-url \\S+", "$1") : feature;
    }
}
