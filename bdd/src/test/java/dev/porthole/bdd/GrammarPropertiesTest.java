package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.internal.glue.GlueSource;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.port.Query;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GrammarPropertiesTest {
    private static final String SEED = "20260101";
    private static final StepInterpreter STEPS =
            GlueSource.builtIn(List.of(StepGroup.values())).load(GlueSource.NO_INSTANCES);

    @Property(seed = SEED)
    void aQueryIsReadBackFromItsPhrase(@ForAll("queries") Query query) {
        assertThat(Targets.parse(query.toString())).isEqualTo(query);
    }

    @Property(seed = SEED, tries = 200, edgeCases = EdgeCasesMode.NONE)
    void noNameMakesASentenceAmbiguousOrUndefined(@ForAll("queries") Query target, @ForAll("texts") String text) {
        String value = Quoted.write(text);
        assertThat(List.of(
                        "I click " + target,
                        "I press " + target,
                        "I fill in " + target + " with " + value,
                        "I fill in " + value + " for " + target,
                        "I should not see " + target,
                        "I drag " + target + " to " + target,
                        target + " should contain " + value))
                .allSatisfy(sentence ->
                        assertThat(STEPS.patternsFor(sentence)).as(sentence).hasSize(1));
    }

    @Property(seed = SEED)
    void tidyingNeverAltersAQuotedValue(@ForAll("texts") String text) {
        String value = Quoted.write(text);

        assertThat(StepNormalizer.sentence("I\u00a0type  " + value + " \tinto ‘Ada’s notes’."))
                .isEqualTo("I type " + value + " into \"Ada’s notes\"");
    }

    @Property(seed = SEED)
    void escapedTextExpandsToItself(@ForAll("texts") String text) {
        var variables = new Variables(name -> "from the environment", secret -> {});

        assertThat(variables.expand(Variables.escape(text))).isEqualTo(Text.of(text));
    }

    @Property(seed = SEED)
    void aValueIsNeverReadAsAVariable(@ForAll("texts") String text) {
        var variables = new Variables(name -> null, secret -> {});
        variables.set("x", Text.of(text));

        assertThat(variables.expand("<${x}>").reveal()).isEqualTo("<" + text + ">");
    }

    @Property(seed = SEED, tries = 3_000)
    void anyTextGivesATargetOrOurOwnError(@ForAll("texts") String text) {
        try {
            Query query = Targets.parseLoosely(text);
            assertThat(Targets.parse(query.toString())).isEqualTo(query);
        } catch (PortholeException refusal) {
            assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_ARGUMENT);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> treacherous = Arbitraries.of(
                "\"",
                "\\",
                "'",
                "“",
                "”",
                "’",
                " ",
                "  ",
                "\u00a0",
                "\n",
                ".",
                "$",
                "${",
                "${x}",
                "${env.X}",
                "}",
                "</script>",
                "😀",
                " in ",
                "the ",
                "2nd ",
                "row",
                " button",
                " element",
                " containing ",
                " next to ",
                " with ");
        return Arbitraries.oneOf(treacherous, treacherous, Arbitraries.strings().ofMaxLength(4))
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<Query> queries() {
        return Combinators.combine(
                        Arbitraries.of(Kind.class),
                        Arbitraries.of(Query.By.class),
                        texts().filter(text -> !text.isBlank()),
                        Arbitraries.integers().between(Query.Step.LAST, 125))
                .as((kind, by, text, position) -> switch (by) {
                    case NONE -> Query.of(new Query.Step(kind, by, "", position));
                    case NAME, CONTAINING -> Query.of(new Query.Step(kind, by, text, position));
                    case NEXT_TO ->
                        Query.of(new Query.Step(kind, Query.By.NAME, text, position))
                                .nextTo(text);
                    default -> Query.of(new Query.Step(Kind.ANY, by, text, position));
                })
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(parts -> parts.stream().reduce(Query.PAGE, Query::then));
    }
}
