package dev.porthole.bdd.internal.export;

import static dev.porthole.bdd.internal.export.CommandToSteps.quote;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.export.ExportedStep.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The steps of one exported scenario, which run from a clean session.
 *
 * @param leftOut the steps that trimming took out, each after its number
 * @param beginsMidway whether the session had done things that these steps do not repeat
 */
public record ScenarioDraft(List<ExportedStep> steps, List<String> leftOut, boolean beginsMidway) {
    public static ScenarioDraft of(StepLog log) {
        return new ScenarioDraft(withUsers(withPages(log.steps())), List.of(), log.wasBegunAfresh());
    }

    /** Keeps a range of the steps, which count from 1. Earlier steps that set the scene stay too, unless omitted. */
    public ScenarioDraft trimmed(Optional<Integer> first, Optional<Integer> last, Set<Integer> omitted) {
        int from = first.orElse(1);
        int to = last.orElse(steps.size());
        Stream.concat(Stream.of(from, to), omitted.stream())
                .filter(number -> number < 1 || number > steps.size())
                .findAny()
                .ifPresent(number -> {
                    throw refusal("There is no step " + number + ". The steps count from 1 to " + steps.size() + ".");
                });
        if (IntStream.rangeClosed(from, to).allMatch(omitted::contains)) {
            throw refusal("That would leave no step. The steps count from 1 to " + steps.size() + ".");
        }
        List<ExportedStep> kept = new ArrayList<>();
        List<String> dropped = new ArrayList<>();
        for (int number = 1; number <= steps.size(); number++) {
            ExportedStep step = steps.get(number - 1);
            if (!omitted.contains(number) && number <= to && (number >= from || step.role() == Role.SETS_SCENE)) {
                kept.add(step);
            } else if (step.role() != Role.CHANGES_USER) {
                dropped.add(number + ". " + step.sentence());
            }
        }
        boolean cut = steps.stream().limit(from - 1L).anyMatch(step -> step.role() == Role.OTHER);
        return new ScenarioDraft(withUsers(from > 1 ? withPages(kept) : kept), dropped, beginsMidway || cut);
    }

    /** Opens the page that each user was on, unless that user's first step on a page opens one. */
    private static List<ExportedStep> withPages(List<ExportedStep> steps) {
        List<ExportedStep> whole = new ArrayList<>();
        Set<String> onAPage = new HashSet<>();
        for (ExportedStep step : steps) {
            String url = step.place().url();
            boolean needsPage = step.role() == Role.OTHER && url.startsWith("http");
            if ((needsPage || step.role() == Role.OPENS_PAGE)
                    && onAPage.add(step.place().user())
                    && needsPage) {
                whole.add(new ExportedStep(Keyword.GIVEN, "I am on " + quote(url), Role.OPENS_PAGE, step.place()));
            }
            whole.add(step);
        }
        return whole;
    }

    /** Names the user wherever a step is another's than the one before. */
    private static List<ExportedStep> withUsers(List<ExportedStep> steps) {
        List<ExportedStep> plain =
                steps.stream().filter(step -> step.role() != Role.CHANGES_USER).toList();
        // No sentence leads back to a scenario's own session, so one that is returned to needs a name too.
        boolean returns = plain.stream()
                .dropWhile(step -> step.userAfter().isEmpty())
                .skip(1)
                .anyMatch(step -> step.place().user().isEmpty());
        String own = returns ? freeName(plain) : "";
        List<ExportedStep> whole = new ArrayList<>();
        String present = "";
        for (ExportedStep step : plain) {
            String user = step.place().user().isEmpty() ? own : step.place().user();
            if (!user.equals(present)) {
                Keyword keyword = step.keyword() == Keyword.GIVEN || whole.isEmpty() ? Keyword.GIVEN : Keyword.WHEN;
                whole.add(new ExportedStep(keyword, "I am the user " + quote(user), Role.CHANGES_USER, step.place()));
            }
            whole.add(step);
            present = step.userAfter().isEmpty() ? own : step.userAfter();
        }
        return whole;
    }

    private static String freeName(List<ExportedStep> steps) {
        List<String> taken = steps.stream()
                .map(step -> step.userAfter().toLowerCase(Locale.ROOT))
                .toList();
        String name = "me";
        for (int number = 2; taken.contains(name); number++) {
            name = "me " + number;
        }
        return name;
    }

    private static PortholeException refusal(String reason) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, reason);
    }
}
