package dev.porthole.conformance.link;

import static dev.porthole.conformance.link.Waiting.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsCall;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.internal.launch.Launcher;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Transport;
import dev.porthole.nativemessaging.internal.LaunchedHost;
import dev.porthole.ws.internal.LoopbackTransport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The link to a launched browser, on each transport and by each way of loading the extension. */
class LaunchedLinkTest {

    @Nested
    class WebSocketByFlag extends Contract {
        WebSocketByFlag() {
            super(new Launcher.Method(true, true));
        }

        @Override
        Transport transport(Path profile) {
            return LoopbackTransport.forLaunch();
        }
    }

    @Nested
    class NativeByLoadUnpacked extends Contract {
        NativeByLoadUnpacked() {
            super(new Launcher.Method(false, true));
        }

        @Override
        Transport transport(Path profile) {
            return new LaunchedHost(profile, Optional.empty());
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    abstract static class Contract {
        private final Launcher.Method method;
        private final List<ConnectionEvent> events = new CopyOnWriteArrayList<>();
        private ExtensionLink link;
        private BrowserDevTools browser;
        private Debuggee tab;

        Contract(Launcher.Method method) {
            this.method = method;
        }

        abstract Transport transport(Path profile);

        @BeforeAll
        void attachToATabOfANewContext() {
            link = new Launcher(Settings.load()).launch(this::transport, method).orElseThrow();
            link.listen(events::add);
            browser = link.browser().orElseThrow();
            var context = (ObjectNode) get(browser.send("Target.createBrowserContext", Json.object()));
            JsonNode target = get(browser.send("Target.createTarget", context.put("url", "about:blank")));
            tab = Debuggee.target(target.path("targetId").asString());
            get(link.attach(tab));
        }

        @AfterAll
        void close() {
            link.close();
        }

        @Test
        void callsAndBatchesRunInTheOrderInWhichTheyWereMade() {
            var first = link.send(tab, "Runtime.evaluate", script("seen = []"));
            var batch = link.send(IntStream.range(0, 50)
                    .mapToObj(n -> new DevToolsCall(tab, "Runtime.evaluate", script("seen.push(" + n + ")")))
                    .toList());

            assertThat(evaluate("seen.every((n, i) => n === i) && seen.length").asInt())
                    .isEqualTo(50);
            assertThat(first).isCompleted();
            assertThat(batch).allSatisfy(reply -> assertThat(reply).isCompleted());
        }

        @Test
        void twentyMegabytesCrossWholeInBothDirections() {
            String text = "plain ascii \" \\ é 😀 ".repeat(900_000);

            String echoed = evaluate(Json.MAPPER.writeValueAsString(text)).asString();

            assertThat(echoed.equals(text))
                    .as("the echo of %d characters", text.length())
                    .isTrue();
        }

        @Test
        void aRequestPastTheLimitIsRefusedAndTheLinkLivesOn() {
            var refused = link.send(tab, "Runtime.evaluate", script(" ".repeat(MessageChannel.MAX_MESSAGE_BYTES)));

            assertThat(Waiting.failure(refused).kind()).isEqualTo(DevToolsException.Kind.TOO_LARGE);
            assertThat(evaluate("1 + 1").asInt()).isEqualTo(2);
        }

        @Test
        void theBrowsersOwnErrorComesBackAsText() {
            assertThatThrownBy(() -> get(link.send(tab, "Page.noSuchMethod", Json.object())))
                    .hasMessage("'Page.noSuchMethod' wasn't found");
        }

        @Test
        void patientEventsKeepTheirOrderAndNeedNoLaterMessage() {
            get(link.send(tab, "Runtime.enable", Json.object()));
            get(link.send(tab, "Runtime.addBinding", Json.object().put("name", "tell")));
            link.mute(Set.of(), Set.of("Runtime.bindingCalled"));

            evaluate("tell('1'); tell('2'); setTimeout(() => tell('3'), 50)");

            assertThat(told()).startsWith("1", "2");
            Waiting.until("the last has come", () -> told().equals(List.of("1", "2", "3")));
        }

        private List<String> told() {
            return events.stream()
                    .flatMap(event -> event instanceof ConnectionEvent.DevTools heard
                            ? heard.params().path("payload").stringValueOpt().stream()
                            : Stream.empty())
                    .toList();
        }

        @Test
        void mutedEventsStayInTheBrowser() {
            get(link.send(tab, "Runtime.enable", Json.object()));
            evaluate("console.log('heard')");
            link.mute(Set.of("Runtime.consoleAPICalled"), Set.of());
            evaluate("console.log('muted')");

            assertThat(events)
                    .filteredOn(event -> event.toString().contains("Runtime.consoleAPICalled"))
                    .singleElement()
                    .isInstanceOfSatisfying(ConnectionEvent.DevTools.class, event -> {
                        assertThat(event.source()).isEqualTo(tab);
                        assertThat(event.params().at("/args/0/value").asString())
                                .isEqualTo("heard");
                    });
        }

        @Test
        @Order(Integer.MAX_VALUE)
        void aKilledBrowserFailsOpenCallsAsLostAndLaterOnesAsNeverSent() {
            Path workspace = browser.scratchDirectory().getParent();
            var open = link.send(
                    tab, "Runtime.evaluate", script("new Promise(() => {})").put("awaitPromise", true));
            JsonNode processes = get(browser.send("SystemInfo.getProcessInfo", Json.object()));

            ProcessHandle.of(processes.at("/processInfo/0/id").asLong())
                    .orElseThrow()
                    .destroyForcibly();

            assertThat(Waiting.failure(open).kind()).isEqualTo(DevToolsException.Kind.LOST);
            Waiting.until("the loss is told", () -> events.stream().anyMatch(ConnectionEvent.Lost.class::isInstance));
            assertThat(Waiting.failure(link.attach(tab)).kind()).isEqualTo(DevToolsException.Kind.NOT_CONNECTED);
            link.close();
            assertThat(workspace).doesNotExist();
        }

        private JsonNode evaluate(String expression) {
            return get(link.send(tab, "Runtime.evaluate", script(expression))).at("/result/value");
        }

        private static ObjectNode script(String expression) {
            return Json.object().put("expression", expression).put("returnByValue", true);
        }
    }
}
