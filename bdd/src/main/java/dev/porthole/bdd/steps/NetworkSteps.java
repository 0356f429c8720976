package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;
import dev.porthole.port.Bytes;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.network.Origins;
import dev.porthole.port.network.Reply;
import dev.porthole.shared.MediaTypes;
import io.cucumber.docstring.DocString;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Stubs, broken requests, and checks on requests. */
public final class NetworkSteps {
    private final World world = new World();

    @Given("requests to {text} are answered with:")
    @StepDoc(
            "Answers with a doc string. Its type is the word after the opening quotes; with none, JSON, HTML or text by its first character.")
    public void answer(String pattern, DocString body) {
        world.browser().stub(pattern, reply(body));
    }

    @Given("requests to {text} are answered with status {number}")
    @StepDoc("Answers with this status and no body.")
    public void answerWithStatus(String pattern, int status) {
        world.browser().stub(pattern, Reply.status(status));
    }

    @Given("requests to {text} are answered with status {number} and:")
    @StepDoc("Answers with this status and a doc string.")
    public void answerWithStatusAndBody(String pattern, int status, DocString body) {
        world.browser().stub(pattern, reply(body).withStatus(status));
    }

    @Given("requests to {text} are answered with the file {text}")
    @StepDoc("Answers with a file, named relative to the feature.")
    public void answerWithFile(String pattern, String file) {
        world.browser().stub(pattern, reply(world.browser().workspace().sendable(world.file(file))));
    }

    @Given("requests to {text} fail")
    @StepDoc("Breaks them, as a lost connection would.")
    public void fail(String pattern) {
        world.browser().failRequests(pattern);
    }

    @YieldingStep("requests to {text} are delayed by {word} second(s)")
    @StepDoc("Holds them back, as a slow server would. The number may have a fraction.")
    public void delay(String pattern, String seconds) {
        double number = StepArguments.decimal(world.expand(seconds).reveal());
        if (number < 0) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "A delay cannot be negative.");
        }
        world.browser().delayRequests(pattern, Duration.ofMillis(Math.round(number * 1000)));
    }

    @Given("requests are no longer stubbed")
    @StepDoc("Takes all answers, failures and delays back.")
    public void clearStubs() {
        world.browser().clearStubs();
    }

    @Given("(I )go offline")
    @StepDoc("Cuts the network.")
    public void goOffline() {
        world.browser().setOffline(true);
    }

    @Given("(I )go online")
    @StepDoc("Brings it back.")
    public void goOnline() {
        world.browser().setOffline(false);
    }

    @Given("only pages from {text} may load")
    @StepDoc("Refuses pages from any other origin. Separate several with commas.")
    public void limitOrigins(String origins) {
        world.browser()
                .execute(new LimitOrigins(world.browser().id(), new Origins(StepArguments.list(origins), List.of())));
    }

    @Then("a request to {text} {should} have been made")
    @StepDoc("Since the scenario began.")
    public void haveRequested(String pattern, Should should) {
        should.expect(world.page()).toHaveRequested(pattern);
    }

    @Then("a {word} request to {text} {should} have been made")
    @StepDoc("The same, with this method.")
    public void haveRequestedBy(String method, String pattern, Should should) {
        should.expect(world.page()).toHaveRequested(method, pattern, "");
    }

    @Then("a {word} request to {text} {should} have been made with {text}")
    @StepDoc("The same, with this text in its body.")
    public void haveSent(String method, String pattern, Should should, String bodyPart) {
        should.expect(world.page()).toHaveRequested(method, pattern, bodyPart);
    }

    private Reply reply(DocString body) {
        String content = world.expand(body.getContent()).reveal();
        String type = body.getContentType();
        if (type == null || type.isBlank()) {
            type = content.stripLeading().matches("(?s)[\\[{].*")
                    ? "json"
                    : content.stripLeading().startsWith("<") ? "html" : "txt";
        }
        return Reply.text(type.contains("/") ? type : MediaTypes.of(type).orElse("text/plain"), content);
    }

    private static Reply reply(Path file) {
        try {
            byte[] content = Files.readAllBytes(file);
            return new Reply(200, Map.of("content-type", MediaTypes.of(file, content)), Bytes.of(content));
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.FILE_ERROR, "Cannot read " + file + ". Name it relative to the feature.", e);
        }
    }
}
