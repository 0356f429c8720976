package dev.porthole.bdd;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.shared.NotApi;
import io.cucumber.datatable.DataTable;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * One scenario's browser and values. A step class of your own gets it, the {@link Page} or the {@link Browser} by naming
 * it in its constructor.
 */
public final class World {
    private final ScenarioContext scenarioContext;

    /** For Cucumber's object factory. */
    @NotApi
    public World(ScenarioContext scenarioContext) {
        this.scenarioContext = scenarioContext;
    }

    /** Whichever tab is current at each call. */
    public Page page() {
        return scenarioContext.page();
    }

    /** The scenario's session, which is opened at its first use. */
    public Browser browser() {
        return scenarioContext.browser();
    }

    /** Makes the value available to later steps as <code>${name}</code>. */
    public void remember(String name, String value) {
        scenarioContext.variables().set(name, Text.of(value));
    }

    /** The text with its variables filled in. It is secret if one came from the environment. */
    public Text expand(String text) {
        return scenarioContext.variables().expand(text);
    }

    /** The cells with their variables filled in. */
    public List<List<Text>> expand(DataTable table) {
        return table.cells().stream()
                .map(row -> row.stream()
                        .map(cell -> expand(cell == null ? "" : cell))
                        .toList())
                .toList();
    }

    /** The directory of the feature that the running step is in. */
    public Path directory() {
        return scenarioContext.directory();
    }

    /** A file named relative to the feature. */
    public Path file(String name) {
        return browser().permitted(resolve(directory(), name));
    }

    /** A file to write, named relative to the feature. */
    public Path fileToWrite(String name) {
        return scenarioContext.writable(file(name));
    }

    /** A file to write in the report's directory. Fails with {@code FORBIDDEN} if the name, or a link, leads out. */
    public Path output(String name) {
        Path out = browser().settings().get(Settings.OUT);
        Path file = resolve(out, name);
        if (!real(file).startsWith(real(out))) {
            throw new PortholeException(
                    ErrorCode.FORBIDDEN,
                    "\"" + name + "\" leads out of the report's directory. Give a name inside it, or another --out.");
        }
        return scenarioContext.writable(browser().permitted(file));
    }

    /** Shows the text, without its secrets, under the scenario. */
    public void print(String text) {
        scenarioContext.print(text);
    }

    /** With the links followed, as far as it exists. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        try {
            return absolute.toRealPath();
        } catch (IOException notThereYet) {
            Path parent = absolute.getParent();
            return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
        }
    }

    private static Path resolve(Path directory, String name) {
        try {
            return directory.resolve(name.replace('\\', '/')).normalize();
        } catch (InvalidPathException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, "\"" + name + "\" is no file name here: " + e.getReason() + ".", e);
        }
    }
}
