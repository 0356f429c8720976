package dev.porthole.bdd.internal.glue;

import dev.porthole.Kind;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import dev.porthole.shared.ClosestWord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the sentence that the author of an undefined one may have meant, with their own values in it. */
final class NearestSentence {
    private static final Pattern VALUE = Pattern.compile(Quoted.PATTERN);
    private static final Pattern WORD = Pattern.compile(Quoted.PATTERN + "|[^ ]+");
    private static final int MOST_WORDS = 40;
    private static final int MOST_NAME_WORDS = 3;

    private final List<String> known = new ArrayList<>();
    private final Map<String, Set<String>> pairsOfKnown = new HashMap<>();
    private final Set<String> vocabulary = new TreeSet<>(List.of("I"));
    private final Predicate<String> isDefined;

    NearestSentence(List<String> ownPatterns, Predicate<String> isDefined) {
        this.isDefined = isDefined;
        ownPatterns.forEach(pattern -> known.add(pattern.replace("{string}", "\"...\"")
                .replace("{text}", "\"...\"")
                .replace("{target}", "\"...\"")
                .replace("(I )", "I ")));
        Stream.of(StepGroup.values())
                .flatMap(group -> group.exampleSteps().stream())
                .map(step -> step.split(" ", 2)[1])
                .filter(isDefined)
                .forEach(known::add);
        known.forEach(example -> vocabulary.addAll(words(VALUE.matcher(example).replaceAll(""))));
        Stream.of(Kind.values()).forEach(kind -> vocabulary.addAll(words(kind.noun() + " " + kind.plural())));
    }

    /** The function rewords the sentence that is offered. */
    String advice(String keyword, String typed, UnaryOperator<String> rewording) {
        String sentence = StepNormalizer.sentence(typed).replaceFirst("^([^\"]*should)n['’]t", "$1 not");
        if (VALUE.matcher(sentence).replaceAll("").contains("\"")) {
            return "One of its quotes is not closed. Inside quotes, write a quote as \\\" and a final backslash as \\\\.";
        }
        if (known.isEmpty()) {
            return "No steps are loaded.";
        }
        return "Did you mean:\n  " + keyword
                + rewording.apply(repaired(sentence).orElseGet(() -> mostAlike(sentence)))
                + "\nAll sentences: porthole steps";
    }

    /** With its slips of the keys mended, or with a name in quotes, or else with one word fewer. */
    private Optional<String> repaired(String sentence) {
        List<String> words = words(sentence);
        if (words.size() > MOST_WORDS) {
            return Optional.empty();
        }
        List<String> spelled = words.stream().map(this::spelled).toList();
        Stream<String> shortened = IntStream.range(0, words.size())
                .filter(i -> !words.get(i).matches("not|no|\".*"))
                .mapToObj(i -> without(spelled, i));
        return Stream.of(
                        Stream.of(String.join(" ", spelled), String.join(" ", spelled) + ":"), quoted(words), shortened)
                .flatMap(candidates -> candidates)
                .filter(isDefined)
                .findFirst();
    }

    /** The sentence with quotes around each short run of words that may be a name, shortest first. */
    private static Stream<String> quoted(List<String> words) {
        List<String> candidates = new ArrayList<>();
        for (int length = 1; length <= MOST_NAME_WORDS; length++) {
            for (int from = 0; from + length <= words.size(); from++) {
                List<String> candidate = new ArrayList<>(words);
                List<String> run = candidate.subList(from, from + length);
                String name = String.join(" ", run);
                if (!name.contains("\"") && !name.startsWith("the ")) {
                    run.clear();
                    candidate.add(from, Quoted.write(name));
                    candidates.add(String.join(" ", candidate));
                }
            }
        }
        return candidates.stream();
    }

    private String spelled(String word) {
        if (vocabulary.contains(word) || !word.matches("[\\p{L}-]{1,30}:?")) {
            return word;
        }
        String lower = word.toLowerCase(Locale.ROOT);
        List<String> alike = vocabulary.stream()
                .filter(other -> Math.abs(other.length() - word.length()) <= 1)
                .filter(other -> lower.chars()
                                .filter(letter -> other.indexOf(letter) < 0)
                                .count()
                        <= 1)
                .toList();
        return alike.isEmpty() ? word : ClosestWord.of(word, alike);
    }

    private String mostAlike(String sentence) {
        Set<String> typed = pairs(sentence);
        String example = Collections.max(
                known,
                Comparator.comparingDouble(
                        other -> overlap(typed, pairsOfKnown.computeIfAbsent(other, NearestSentence::pairs))));
        var values = VALUE.matcher(sentence).results().map(MatchResult::group).iterator();
        return VALUE.matcher(example)
                .replaceAll(value -> Matcher.quoteReplacement(values.hasNext() ? values.next() : "\"...\""));
    }

    /** The runs of two letters in a sentence's fixed words, by which likeness is measured. */
    private static Set<String> pairs(String sentence) {
        String shape = " " + VALUE.matcher(sentence).replaceAll("\"").toLowerCase(Locale.ROOT) + " ";
        return IntStream.range(1, shape.length())
                .mapToObj(i -> shape.substring(i - 1, i + 1))
                .collect(Collectors.toSet());
    }

    private static double overlap(Set<String> a, Set<String> b) {
        return (double) a.stream().filter(b::contains).count() / (a.size() + b.size());
    }

    private static List<String> words(String sentence) {
        return WORD.matcher(sentence).results().map(MatchResult::group).toList();
    }

    private static String without(List<String> words, int index) {
        List<String> fewer = new ArrayList<>(words);
        fewer.remove(index);
        return String.join(" ", fewer);
    }
}
