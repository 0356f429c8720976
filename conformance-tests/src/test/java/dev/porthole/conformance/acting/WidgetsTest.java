package dev.porthole.conformance.acting;

import static dev.porthole.ErrorCode.OPTION_DISABLED;
import static dev.porthole.ErrorCode.READ_ONLY;
import static dev.porthole.Porthole.expect;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.network.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Widget libraries as they are published, worked by what a person reads. */
@Tag("matrix")
@ParameterizedClass(name = "{0}")
@MethodSource("backends")
class WidgetsTest extends Cases {
    private static final Pattern WEBJAR = Pattern.compile("/webjars/[^\"]+");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "json", "application/json");

    private static Porthole running;

    WidgetsTest(String backend) {}

    static List<String> backends() {
        return List.of(System.getProperty("porthole.test.backends", "devtools").split(","));
    }

    @BeforeParameterizedClassInvocation
    static void start(String backend) {
        running = Porthole.start(Settings.load().with(Settings.BACKEND, backend));
    }

    @AfterParameterizedClassInvocation(injectArguments = false)
    static void stop() {
        running.close();
    }

    @BeforeEach
    void beginCase() {
        begin(running);
    }

    @AfterEach
    void endCase() {
        close();
    }

    @Test
    void aBootstrapModalIsWorkedAsItFadesInAndOut() {
        open("bootstrap.html");
        page.button("Edit profile").click();
        page.button("Cancel").click();
        page.button("Edit profile").click();
        page.field("Nickname").fill("Ada");
        page.button("Save").click();
        expect(page.find(Kind.DIALOG)).toBeHidden();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved Ada", "page saved");
    }

    @Test
    void aBootstrapDropdownOffcanvasAndToggleAreWorked() {
        open("bootstrap.html");
        page.button("Sort by").click();
        page.find(Kind.MENU_ITEM, "Price").click();
        page.find("Sort by").select("Name");
        page.button("Filters").click();
        page.find("In stock").check();
        page.button("Close").click();
        page.find("Gift wrap").check();
        assertThat(logOf(page)).containsExactly("sorted by Price", "sorted by Name", "in stock", "gift");
    }

    @Test
    void select2IsChosenFromThroughItsOwnList() {
        open("select2.html");
        fails(OPTION_DISABLED, () -> shortTimeoutPage.dropdown("City").select("Sucre"));
        page.dropdown("City").select("Quito");
        page.dropdown("Tags").select("Green", "Blue");
        page.dropdown("Owner").select("Ada");
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("Quito", "Green", "Blue", "Ada", "saved");
        assertThat(page.evaluate("[$(city).val(), $(tags).val(), $(owner).val()]"))
                .isEqualTo(List.of("Quito", List.of("Green", "Blue"), "7"));
    }

    @Test
    void flatpickrTakesAClickedDayAndATypedDate() {
        open("flatpickr.html");
        page.field("Departure").fill("2031-03-09");
        page.press("Enter");
        page.field("Arrival").click();
        page.field("Month").select("March");
        page.find("March 4, 2031").click();
        assertThat(page.evaluate("[arrival, departure].map(field => field._flatpickr.selectedDates[0].getDate())"))
                .isEqualTo(List.of(4, 9));
        assertThat(page.field("Arrival").value()).isEqualTo("2031-03-04");

        page.field("Arrival").fill("2031-03-05");
        assertThat(page.evaluate("arrival._flatpickr.selectedDates[0].getDate()"))
                .isEqualTo(5);
        fails(READ_ONLY, () -> shortTimeoutPage.field("Arrival").fill("soon"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"html5", "pointer"})
    void sortableItemsAreDraggedWithinAndBetweenLists(String events) {
        open("sortable.html?" + events);
        page.find("Plan").dragTo(page.find("Ship"));
        assertThat(page.find(Kind.LIST, "Open").text().lines()).containsExactly("Build", "Ship", "Plan");
        page.find("Build").dragTo(page.find(Kind.LIST, "Done"));
        assertThat(page.find(Kind.LIST, "Done").text()).isEqualTo("Build");
    }

    @Test
    void vueSeesEveryKindOfInput() {
        open("vue.html");
        page.field("Name").fill("Ada");
        page.field("Age").fill("36");
        page.field("Motto").fill("Onwards");
        page.field("Code").fill("ab-12");
        page.dropdown("Plan").select("Team");
        page.checkbox("Agree").check();
        page.button("Send").click();
        expect(page).toContainText("Sent: Ada, 37, Onwards, AB-12, Team");
    }

    @Test
    void richTextAndCodeEditorsAreFilledAndCleared() {
        open("editors.html");
        String source = "(function () {\nreturn [\"tea\"];\n})";
        page.field("Story").fill("Once upon\na time");
        page.field("Source").fill(source);
        assertThat(page.evaluate("[rich.getText(), code.getValue()]"))
                .isEqualTo(List.of("Once upon\na time\n", source));
        page.field("Story").type(", far away");
        assertThat(page.evaluate("rich.getText()")).isEqualTo("Once upon\na time, far away\n");
        page.field("Story").clear();
        page.field("Source").clear();
        assertThat(page.evaluate("[rich.getText(), code.getValue()]")).isEqualTo(List.of("\n", ""));
    }

    @Test
    void swaggerUiIsAuthorizedAndTriedOut() {
        serve("/widgets/orders.json", "");
        site.route("/orders/harbour", hit -> Reply.json("{\"status\": \"brewing\"}"));
        open("swagger.html");
        page.button("Authorize").click();
        page.field("Value").fill("sesame");
        page.button("Apply credentials").click();
        page.button("Close").last().click();
        page.find("Place an order").click();
        page.button("Try it out").click();
        page.field("shop").fill("harbour");
        page.row("speed").find(Kind.DROPDOWN).select("fast");

        page.region("Edit Value").find(Kind.FIELD).fill("{\"tea\": 2}");
        page.button("Execute").click();
        expect(page).toContainText("brewing");
        Site.Hit order = site.hits("/orders/harbour").get(0);
        assertThat(List.of(order.header("x-key"), order.parameter("speed", ""), order.body()))
                .containsExactly("sesame", "fast", "{\"tea\": 2}");
    }

    private void open(String address) {
        String html = serve("/widgets/" + address.replaceFirst("\\?.*", ""), "");
        WEBJAR.matcher(html).results().forEach(library -> serve(library.group(), "/META-INF/resources"));
        page.open("/widgets/" + address);
    }

    private String serve(String path, String root) {
        try (InputStream resource = WidgetsTest.class.getResourceAsStream(root + path)) {
            String text = new String(resource.readAllBytes(), UTF_8);
            site.route(path, hit -> Reply.text(TYPES.get(path.substring(path.lastIndexOf('.') + 1)), text));
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
