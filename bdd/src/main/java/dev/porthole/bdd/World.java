package dev.porthole.bdd;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.shared.Workspace;
import io.cucumber.datatable.DataTable;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * One scenario's browser and variables. To use it in a step class of your own, take it as a constructor parameter. A
 * constructor can take the {@link Page} or the {@link Browser} too.
 */
public final class World {
    private final ScenarioContext context = ScenarioContext.current();

    /** Stands for the scenario that runs on this thread. */
    public World() {}

    /**
     * Gives this scenario a base URL, in place of the one in the settings. Call it in a hook, before the first use of
     * the page; after that it fails with {@code INVALID_SETTING}.
     *
     * <pre>{@code
     * world.useBaseUrl("http://localhost:" + shop.getMappedPort(8080));
     * }</pre>
     */
    public void useBaseUrl(String url) {
        context.useBaseUrl(url);
    }

    /** Returns a page that follows tab switches: each call on it goes to the tab that is current then. */
    public Page page() {
        return context.page();
    }

    /** Returns the scenario's session, which is opened at its first use; after {@code I am the user}, that user's. */
    public Browser browser() {
        return context.browser();
    }

    /** Makes the value available to later steps as <code>${name}</code>. */
    public void remember(String name, String value) {
        context.variables().set(name, Text.of(value));
    }

    /**
     * Replaces each <code>${name}</code> with its value. The result is a secret if any value is, as those from the
     * environment are.
     */
    public Text expand(String text) {
        return context.variables().expand(text);
    }

    /** Applies {@link #expand(String)} to each cell, and returns the rows. */
    public List<List<Text>> expand(DataTable table) {
        return table.cells().stream()
                .map(row -> row.stream()
                        .map(cell -> expand(cell == null ? "" : cell))
                        .toList())
                .toList();
    }

    /** Returns the directory of the feature that the running step is in. */
    public Path directory() {
        return context.directory();
    }

    /**
     * Resolves a file name against {@link #directory}. Fails with {@code FORBIDDEN} if the file is outside the working
     * directory and {@code allow-outside-files} is off.
     */
    public Path file(String name) {
        return browser().workspace().inside(resolve(directory(), name));
    }

    /** Like {@link #file}, for a file that the step will write. */
    public Path fileToWrite(String name) {
        return context.writable(file(name));
    }

    /**
     * Resolves the name of a file to write against the report's directory. Fails with {@code FORBIDDEN} if the name, or
     * a symbolic link, leads outside it.
     */
    public Path output(String name) {
        Path out = browser().workspace().out();
        Path file = resolve(out, name);
        if (!Workspace.real(file).startsWith(Workspace.real(out))) {
            throw new PortholeException(
                    ErrorCode.FORBIDDEN,
                    "\"" + name + "\" leads out of the report's directory. Give a name inside it, or another --out.");
        }
        return context.writable(browser().workspace().inside(file));
    }

    /** Prints the text under the scenario, with secrets masked. */
    public void print(String text) {
        context.print(text);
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
