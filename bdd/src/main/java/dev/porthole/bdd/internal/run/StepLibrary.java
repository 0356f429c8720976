package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.glue.GlueSource;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.steps.Hooks;
import io.cucumber.core.backend.Lookup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of a run: the built-in groups that it keeps, and the team's own. */
public final class StepLibrary {
    private final List<StepGroup> groups;
    private final ClassLoader loader;
    private final @Nullable GlueSource own;
    private @Nullable StepInterpreter interpreter;

    /** Refuses own steps that cannot be loaded, or that clash. */
    public StepLibrary(Settings settings, ClassLoader loader) {
        List<String> packages = settings.get(Settings.GLUE).stream()
                .filter(name -> !name.equals(Hooks.class.getPackageName()))
                .toList();
        this.groups = StepGroup.without(settings.get(Settings.WITHOUT_STEPS));
        this.loader = loader;
        try {
            this.own = packages.isEmpty() ? null : GlueSource.packages(packages, loader);
            packages.forEach(name -> requireSteps(name, loader));
            if (!packages.isEmpty()) {
                definitions().requireDistinct();
            }
        } catch (PortholeException ours) {
            throw ours;
        } catch (RuntimeException | LinkageError broken) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING, "glue: your steps cannot be loaded. " + broken.getMessage(), broken);
        }
    }

    private static void requireSteps(String name, ClassLoader loader) {
        if (StepInterpreter.isEmpty(GlueSource.packages(List.of(name), loader))) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "glue: the package " + name + " holds no steps or hooks. Check its name, and give its compiled"
                            + " classes or jar with --classpath.");
        }
    }

    public Optional<GlueSource> own() {
        return Optional.ofNullable(own);
    }

    public List<StepGroup> groups() {
        return groups;
    }

    public FeatureReader reader() {
        return new FeatureReader(sentence -> definitions().defines(sentence));
    }

    public ClassLoader loader() {
        return loader;
    }

    List<String> builtInClasses() {
        return GlueSource.classNames(groups);
    }

    /** For matching only. A run of clean, passing features never loads them. */
    public synchronized StepInterpreter definitions() {
        if (interpreter == null) {
            interpreter = load(GlueSource.NO_INSTANCES);
        }
        return interpreter;
    }

    /** Definitions that run on the lookup's objects. */
    public StepInterpreter load(Lookup lookup) {
        return StepInterpreter.of(
                Stream.concat(Stream.of(GlueSource.builtIn(groups)), own().stream())
                        .toList(),
                lookup);
    }
}
