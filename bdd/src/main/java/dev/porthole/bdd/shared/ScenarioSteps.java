package dev.porthole.bdd.shared;

import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.FeatureReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** A scenario, or one row of an outline, as a {@link StepRunner} runs it: after its background. */
public final class ScenarioSteps {
    private static final Pattern RUN_IT = Pattern.compile("(?m)^# Run it with: .* --base-url (https?://\\S+)");

    final FeatureLocation place;
    final NormalizedPickle pickle;

    ScenarioSteps(Path file, NormalizedPickle pickle) {
        this.place = new FeatureLocation(file, pickle.getLocation().getLine());
        this.pickle = pickle;
    }

    public Path file() {
        return place.file();
    }

    /** The line of its title, or of its row of examples. */
    public int line() {
        return place.line();
    }

    /** The base URL that an export wrote into the comment at the top of its file. */
    public Optional<String> exportedBaseUrl() {
        return RUN_IT.matcher(FeatureReader.textOf(file()))
                .results()
                .findFirst()
                .map(found -> found.group(1));
    }

    /** Its place and its name. */
    @Override
    public String toString() {
        return place + "  " + pickle.getName();
    }
}
