package dev.porthole.bdd.internal.glue;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.steps.ApiSteps;
import dev.porthole.bdd.steps.AuditSteps;
import dev.porthole.bdd.steps.CaptureSteps;
import dev.porthole.bdd.steps.CheckSteps;
import dev.porthole.bdd.steps.DialogSteps;
import dev.porthole.bdd.steps.DownloadSteps;
import dev.porthole.bdd.steps.EmulationSteps;
import dev.porthole.bdd.steps.FlowSteps;
import dev.porthole.bdd.steps.FormSteps;
import dev.porthole.bdd.steps.MailSteps;
import dev.porthole.bdd.steps.NavigationSteps;
import dev.porthole.bdd.steps.NetworkSteps;
import dev.porthole.bdd.steps.PageSteps;
import dev.porthole.bdd.steps.PointerSteps;
import dev.porthole.bdd.steps.ScriptSteps;
import dev.porthole.bdd.steps.StorageSteps;
import dev.porthole.bdd.steps.TabSteps;
import dev.porthole.bdd.steps.UserSteps;
import dev.porthole.bdd.steps.ValueSteps;
import dev.porthole.shared.ClosestWord;
import dev.porthole.shared.Resources;
import io.cucumber.core.backend.StepDefinition;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The groups of built-in steps. Each is one class, and has its examples in a feature of the same name. */
public enum StepGroup {
    NAVIGATION(NavigationSteps.class),
    TABS(TabSteps.class),
    POINTER(PointerSteps.class),
    FORMS(FormSteps.class),
    DIALOGS(DialogSteps.class),
    CHECKS(CheckSteps.class),
    PAGE(PageSteps.class),
    VALUES(ValueSteps.class),
    FLOWS(FlowSteps.class),
    NETWORK(NetworkSteps.class),
    API(ApiSteps.class),
    USERS(UserSteps.class),
    MAIL(MailSteps.class),
    STORAGE(StorageSteps.class),
    DOWNLOADS(DownloadSteps.class),
    EMULATION(EmulationSteps.class),
    SCRIPTS(ScriptSteps.class),
    CAPTURE(CaptureSteps.class),
    AUDIT(AuditSteps.class);

    private final Class<?> steps;

    StepGroup(Class<?> steps) {
        this.steps = steps;
    }

    /** All groups but those named. */
    public static List<StepGroup> without(List<String> names) {
        List<String> known = Stream.of(values()).map(StepGroup::label).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        "without-steps: there is no group " + name + ". Did you mean " + ClosestWord.of(name, known)
                                + "? The groups are: " + String.join(", ", known) + ".");
            }
        }
        return Stream.of(values())
                .filter(group -> !names.contains(group.label()))
                .toList();
    }

    /** The group that has this definition, if it is built in. */
    static Optional<StepGroup> of(StepDefinition step) {
        return Stream.of(values())
                .filter(group -> step.getLocation().startsWith(group.steps.getName() + "."))
                .findFirst();
    }

    public Class<?> steps() {
        return steps;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The text of the feature that shows its steps at work. */
    public String examples() {
        return Resources.text(steps, label() + ".feature");
    }

    /** The steps of its examples, each with its keyword. */
    public List<String> exampleSteps() {
        return examples()
                .lines()
                .map(String::strip)
                .filter(line -> line.matches("(Given|When|Then|And|But) .*"))
                .toList();
    }
}
