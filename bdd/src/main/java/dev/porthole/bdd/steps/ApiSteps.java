package dev.porthole.bdd.steps;

import dev.porthole.Text;
import dev.porthole.app.Api;
import dev.porthole.app.ApiResponse;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;
import dev.porthole.bdd.internal.grammar.Escaping;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.MediaTypes;
import io.cucumber.datatable.DataTable;
import io.cucumber.docstring.DocString;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Calling the application's API, and checking what it answers. */
public final class ApiSteps {
    private static final String CONTENT_TYPE = "Content-Type";

    private final ScenarioContext context = ScenarioContext.current();
    private final World world = new World();

    @YieldingStep("the API header {text} is {input}")
    @StepDoc("Sends it with this user's later API requests.")
    public void setHeader(String name, Text value) {
        // Refused now, and not at the next request.
        Api.of(world.browser()).withHeader(name, value);
        context.api().headers().put(name, value);
    }

    @YieldingStep("(I )send a(n) {word} request to {string}")
    @StepDoc("With the session's cookies. A status of 400 or more fails, unless the step starts with \"I try to\".")
    public void send(String method, String address) {
        context.api().call(() -> api().send(method, address(address)));
    }

    @YieldingStep("(I )send a(n) {word} request to {string} with:")
    @StepDoc(
            "The same, with a table as a form, or a doc string. That is JSON, unless a type follows its opening quotes.")
    public void sendWith(String method, String address, Object body) {
        String url = address(address);
        if (body instanceof DataTable table) {
            List<Map.Entry<String, String>> fields = StepArguments.pairs(world, table).stream()
                    .map(field -> Map.entry(field.getKey(), field.getValue().reveal()))
                    .toList();
            context.api().call(() -> api().sendForm(method, url, fields));
        } else {
            var text = (DocString) body;
            String type = typeOf(text);
            String content = context.variables()
                    .expand(text.getContent(), Escaping.ofBody(type))
                    .reveal();
            context.api().call(() -> api().withHeader(CONTENT_TYPE, type).send(method, url, content));
        }
    }

    @YieldingStep("the API response status should be {number}")
    @StepDoc("Of the last API response, after any redirects.")
    public void haveStatus(int status) {
        context.api().response().expectStatus(status);
    }

    @YieldingStep("the API response {should} contain:")
    @StepDoc("JSON with at least these members, and these items in any order; or else text.")
    public void containDocString(Should should, DocString expected) {
        contain(should, expected.getContent());
    }

    @YieldingStep("the API response {should} contain {string}")
    @StepDoc("The same, on one line.")
    public void containQuoted(Should should, String written) {
        contain(should, written);
    }

    @YieldingStep("the API response should have {text} set to {text}")
    @StepDoc("The one value at a JSON path.")
    public void haveValue(String path, String expected) {
        context.api().response().expectValue(path, expected);
    }

    @YieldingStep("(I )remember {text} from the API response as {text}")
    @StepDoc("The one value at a JSON path.")
    public void remember(String path, String name) {
        world.remember(name, context.api().response().value(path));
    }

    private void contain(Should should, String written) {
        boolean isJson = written.matches("(?s)\\s*[\\[{].*");
        String expected = context.variables()
                .expand(written, isJson ? Escaping.JSON : Escaping.NONE)
                .reveal();
        ApiResponse response = context.api().response();
        if (should == Should.SHOULD) {
            response.expectToContain(expected);
        } else {
            response.expectNotToContain(expected);
        }
    }

    private Api api() {
        Api api = Api.of(world.browser());
        for (Map.Entry<String, Text> header : context.api().headers().entrySet()) {
            api = api.withHeader(header.getKey(), header.getValue());
        }
        return CallScope.isTrying() ? api.allowingErrors() : api;
    }

    private String address(String written) {
        return context.variables().expand(written, Escaping.ADDRESS).reveal();
    }

    private String typeOf(DocString body) {
        Optional<String> header =
                Optional.ofNullable(context.api().headers().get(CONTENT_TYPE)).map(Text::reveal);
        return Optional.ofNullable(body.getContentType())
                .filter(word -> !word.isBlank() && (word.contains("/") || header.isEmpty()))
                .map(word -> word.contains("/") ? word : MediaTypes.of(word).orElse("text/plain"))
                .or(() -> header)
                .orElse("application/json");
    }
}
