package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.port.Bytes;
import dev.porthole.shared.TextFileReader;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.nio.file.Files;

/** Downloads and their content. */
public final class DownloadSteps {
    private static final int LARGEST = 64 * 1024 * 1024;

    private final World world = new World();

    @Then("a file named {text} should be downloaded")
    @StepDoc("Waits until it has finished.")
    public void awaitDownload(String name) {
        world.browser().download(name);
    }

    @Then("the downloaded file {text} {should} contain {text}")
    @StepDoc("Part of its text, exactly.")
    public void contain(String name, Should should, String part) {
        String content = TextFileReader.read(world.browser().download(name).file(), LARGEST);
        new ValueAssertion(Quoted.write(name), should, "contain " + Quoted.write(part))
                .verify(world, content.contains(part), content);
    }

    @Then("the downloaded file {text} {should} contain:")
    @StepDoc("The same, with a doc string.")
    public void containLines(String name, Should should, String lines) {
        contain(name, should, world.expand(lines).reveal());
    }

    @When("(I )save the downloaded file {text} as {text}")
    @StepDoc("Copies it to the report's directory.")
    public void save(String name, String copy) {
        try {
            Bytes.of(Files.readAllBytes(world.browser().download(name).file())).saveTo(world.output(copy));
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot read the download: " + e.getMessage(), e);
        }
    }
}
