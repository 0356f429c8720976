package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import dev.porthole.bdd.internal.glue.GlueSource;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.internal.glue.StepReferenceEntry;
import dev.porthole.bdd.shared.StepReference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepReferenceTest {
    @Test
    void everyStepHasAnExampleAndEveryExampleMatchesExactlyOneStep() {
        StepInterpreter all = GlueSource.builtIn(List.of(StepGroup.values())).load(GlueSource.NO_INSTANCES);
        List<String> sentences = Stream.of(StepGroup.values())
                .flatMap(group -> group.exampleSteps().stream())
                .map(step -> step.split(" ", 2)[1])
                .toList();

        assertThat(sentences)
                .allSatisfy(sentence ->
                        assertThat(all.patternsFor(sentence)).as(sentence).hasSize(1));
        assertThat(StepReferenceEntry.all())
                .allSatisfy(entry ->
                        assertThat(entry.examples()).as(entry.meaning()).isNotEmpty());
        assertThat(sentences.stream().flatMap(sentence -> all.patternsFor(sentence).stream()))
                .containsAll(StepReferenceEntry.all().stream()
                        .flatMap(entry -> entry.patterns().stream())
                        .toList());
    }

    @Test
    @Tag("browser")
    void theExamplesPassInABrowser(@TempDir Path directory) {
        try (var shop = new ShopServer()) {
            var project = new Project(directory)
                    .with(Settings.BASE_URL, shop.url())
                    .with(Settings.WORKERS, 2)
                    // Those need npm or Mailpit, so LighthouseTest and MailTest run them, in CI.
                    .with(Settings.TAGS, "not @lighthouse and not @mail")
                    .with(Settings.UPDATE_BASELINES, true);
            Stream.of(StepGroup.values()).forEach(group -> project.write(group.label() + ".feature", group.examples()));
            project.write("cv.txt", "Sails well");
            project.write("orders.json", "[1041, 1027]");

            Project.Ran ran = project.run();

            assertThat(ran.passed()).as(ran.output()).isTrue();
            assertThat(ran.output())
                    .contains(shop.url() + "/\n", "<title>Shop</title>", "button \"Load orders\"", "| 1041 | Packing |")
                    .contains("Typed: Order 1041: <b>12 items</b> in orders.csv, not ${summary}");
            assertThat(project.report("exports/orders.csv")).contains("1027,Shipped");
            assertThat(List.of("orders.png", "orders-whole.png", "orders-table.png", "orders.pdf", "tour.webm"))
                    .allSatisfy(name -> assertThat(project.out().resolve(name)).isNotEmptyFile());
            assertThat(directory.resolve("baselines")).isDirectoryRecursivelyContaining("glob:**orders-table*.png");
        }
    }

    @Test
    void theDocsPageIsCurrent() throws IOException {
        assertThat(Files.readString(Path.of("../docs/steps.md")).replace("\r\n", "\n"))
                .as("Run: ./porthole steps --markdown > docs/steps.md")
                .isEqualTo(StepReference.markdown());
    }

    @Test
    void aWordNarrowsTheList() {
        assertThat(StepReference.text("cookie"))
                .contains("the cookie \"...\" should [not] be \"...\"", "When I delete all cookies")
                .doesNotContain("double-click");
        assertThatThrownBy(() -> StepReference.text("cokie")).hasMessageContaining("Did you mean cookie?");
        assertThatThrownBy(() -> StepReference.text("zzz")).hasMessageNotContaining("Did you mean ?");
    }
}
