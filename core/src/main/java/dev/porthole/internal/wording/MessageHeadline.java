package dev.porthole.internal.wording;

import static dev.porthole.internal.wording.MessageParts.capitalized;

import dev.porthole.ErrorCode;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.interaction.SetChecked;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The start of a message: what went wrong, and what was seen instead. */
record MessageHeadline(Problem problem, MessageParts parts) {

    /** A reason follows what the other details say, and stands alone where they say nothing. */
    List<String> lines() {
        List<String> lines = new ArrayList<>(fromDetails());
        problem.get(Problem.REASON).map(SettingAdvice::forThisFrontEnd).ifPresent(lines::add);
        if (lines.isEmpty()) {
            lines.add(DefaultMessages.sentenceFor(problem.code()));
        }
        choices().ifPresent(lines::add);
        return lines;
    }

    private List<String> fromDetails() {
        if (problem.code() == ErrorCode.CHECK_FAILED
                && problem.get(Problem.COMMAND).orElse(null) instanceof Expect check) {
            return new FailedCheck(problem, parts, check).lines();
        }
        boolean aboutElement = problem.get(Problem.SOUGHT).isPresent()
                || problem.get(Problem.ELEMENT).isPresent();
        List<String> lines = aboutElement ? aboutElement() : List.of();
        return lines.isEmpty() ? aboutTab() : lines;
    }

    private List<String> aboutElement() {
        String subject = capitalized(parts.subject());
        String still = parts.waited("after") + parts.onPage();
        String is = parts.waited("after").isEmpty() ? " is " : " is still ";
        String expected = quoted(Problem.EXPECTED).orElse("that");
        return switch (problem.code()) {
            case NOT_FOUND -> List.of(new NotFoundMessage(problem, parts).headline());
            case AMBIGUOUS -> List.of(subject + " matches " + rivals() + parts.onPage());
            case STALE_REF ->
                List.of("The ref " + ref() + "is stale: its element is no longer in the page. Take a new snapshot.");
            case NOT_VISIBLE -> List.of(subject + is + "hidden" + still);
            case COVERED -> List.of(subject + is + "covered by " + obstacle().orElse("another element") + still);
            case DISABLED -> List.of(subject + is + "disabled" + still);
            case INERT ->
                List.of(subject
                        + obstacle().map(modal -> is + "behind " + modal).orElse(is + "inert")
                        + still);
            case READ_ONLY -> List.of(subject + is + "read-only" + still);
            case MOVING -> List.of(subject + " is still moving" + still);
            case WRONG_KIND -> List.of(wrongKind() + parts.onPage());
            case VALUE_REJECTED -> withActual(subject + " did not keep " + expected + parts.onPage(), "It holds ");
            case NO_EFFECT -> noEffect(subject);
            case OPTION_NOT_FOUND -> List.of(subject + " has no option " + expected + still);
            case OPTION_DISABLED ->
                List.of("The option " + expected + " of " + parts.subject() + " is disabled" + still);
            case UPLOAD_REJECTED -> withActual(subject + " does not take " + expected + parts.onPage(), "It has ");
            default -> List.of();
        };
    }

    private List<String> aboutTab() {
        String url = parts.line(parts.pageUrl(), MessageParts.LONGEST_VALUE);
        String within = parts.waited("within");
        boolean explained = problem.get(Problem.REASON).isPresent();
        return switch (problem.code()) {
            case NAVIGATION_FAILED ->
                url.isEmpty() || problem.get(Problem.REASON).orElse("").contains(parts.pageUrl())
                        ? List.of()
                        : List.of("Could not load " + url);
            case STILL_BUSY ->
                List.of("The page is still busy with the last action" + parts.waited("after") + parts.onPage());
            case DIALOG_OPEN ->
                problem.get(Problem.DIALOG).stream()
                        .map(dialog -> capitalized(MessageParts.withArticle(dialog.type()
                                        .name()
                                        .toLowerCase(Locale.ROOT)
                                        .replace('_', '-')))
                                + " dialog is open"
                                + (dialog.message().isEmpty() ? "" : ": " + parts.quoted(dialog.message()))
                                + ". Accept or dismiss it first.")
                        .toList();
            case UNSUPPORTED ->
                problem.get(Problem.CAPABILITY).stream()
                        .map(capability -> "This backend does not support " + capability + ".")
                        .toList();
            case NO_DIALOG -> explained ? List.of() : List.of("No dialog opened" + within + parts.onPage());
            case NO_DOWNLOAD ->
                explained
                        ? List.of()
                        : List.of("No file"
                                + quoted(Problem.EXPECTED)
                                        .map(name -> " named " + name)
                                        .orElse("") + " was downloaded" + within);
            case TIMEOUT -> explained ? List.of() : List.of("The page did not answer" + within + parts.onPage());
            default ->
                explained || problem.get(Problem.EXPECTED).isEmpty()
                        ? List.of()
                        : withActual(
                                "Expected " + quoted(Problem.EXPECTED).orElse("") + within + parts.onPage(), "Found ");
        };
    }

    private Optional<String> choices() {
        List<String> choices = problem.get(Problem.CHOICES).orElse(List.of());
        if (choices.isEmpty() || problem.code() == ErrorCode.CHECK_FAILED) {
            return Optional.empty();
        }
        return Optional.of(
                switch (problem.code()) {
                    case NOT_FOUND -> "On offer: " + parts.quotedList(choices);
                    case OPTION_NOT_FOUND, OPTION_DISABLED -> "Its options: " + parts.quotedList(choices);
                    case NO_SUCH_TAB -> "Open tabs: " + parts.plainList(choices);
                    case NO_DOWNLOAD -> "Downloaded so far: " + parts.quotedList(choices);
                    case STILL_BUSY ->
                        "Still open: " + parts.plainList(choices)
                                + "\nIf a request is meant to stay open, list it in the ignore-requests setting.";
                    default -> "There are: " + parts.plainList(choices);
                });
    }

    private List<String> noEffect(String subject) {
        String when = parts.waited("within") + parts.onPage();
        // The problem may be about an earlier step's control, so its own details come before the command's.
        Optional<String> expected = problem.get(Problem.EXPECTED);
        if (expected.filter(state -> state.matches("(un)?checked")).isPresent()) {
            return List.of(subject + " did not stay " + expected.get() + when);
        }
        if (expected.isEmpty() && problem.get(Problem.COMMAND).orElse(null) instanceof SetChecked set) {
            return List.of(subject + " did not stay " + (set.checked() ? "checked" : "unchecked") + when);
        }
        String wanted =
                quoted(Problem.EXPECTED).map(state -> " did not take " + state).orElse(" did not respond");
        return withActual(subject + wanted + when, "It shows ");
    }

    private String wrongKind() {
        String found = problem.get(Problem.ELEMENT).map(parts::element).orElseGet(parts::subject);
        return "Expected " + problem.get(Problem.EXPECTED).orElse("another kind of element") + ", but found " + found;
    }

    private String rivals() {
        return problem.get(Problem.ACTUAL)
                        .or(() -> problem.get(Problem.CANDIDATES).map(rivals -> String.valueOf(rivals.size())))
                        .orElse("several")
                + " elements equally well";
    }

    private String ref() {
        return problem.get(Problem.SOUGHT).stream()
                .flatMap(query -> query.steps().stream())
                .filter(step -> step.by() == Query.By.REF)
                .map(step -> parts.line(step.text(), MessageParts.LONGEST_VALUE) + " ")
                .findFirst()
                .orElse("");
    }

    private List<String> withActual(String headline, String lead) {
        return problem.get(Problem.ACTUAL)
                .map(actual -> actual.isEmpty()
                        ? "nothing"
                        : parts.quotedAgainst(
                                actual, problem.get(Problem.EXPECTED).orElse("")))
                .map(actual -> List.of(headline, lead + actual + "."))
                .orElse(List.of(headline));
    }

    private Optional<String> obstacle() {
        return problem.get(Problem.OBSTACLE).map(parts::element);
    }

    private Optional<String> quoted(Problem.Detail<String> detail) {
        return problem.get(detail).map(parts::quoted);
    }
}
