package dev.porthole.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.shared.TextFileReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An agent explores the shop once, and leaves a feature that replays with no model. */
@Tag("browser")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class McpReplayTest {
    private static final String PASSWORD = Shop.PASSWORD;

    @TempDir
    Path directory;

    private final List<String> replies = new ArrayList<>();
    private McpProcess agent;

    static List<String> backends() {
        return List.of(System.getProperty("porthole.test.backends", "devtools").split(","));
    }

    @ParameterizedTest
    @MethodSource("backends")
    @Tag("matrix")
    void whatAnAgentDidReplaysGreenAndGoesRedWhenTheShopBreaks(String backend) throws Exception {
        try (var shop = new Shop();
                var server = new McpProcess(directory, "--backend", backend)) {
            agent = server;
            replies.add(agent.call("navigate", Map.of("url", shop.url() + "/sign-in.html")));
            checkOut();
            List<Integer> sizes = replies.stream()
                    .skip(1)
                    .map(reply -> reply.getBytes(UTF_8).length)
                    .sorted()
                    .toList();
            assertThat(sizes.get(sizes.size() / 2)).as("the median of " + sizes).isLessThan(600);
            assertThat(replies)
                    .noneMatch(reply -> reply.contains("Nothing in the snapshot changed"))
                    .last()
                    .asString()
                    .contains("Thank you");

            agent.call("wait_for", Map.of("text", "Thank you"));
            agent.call("export_feature", Map.of("name", "Checkout", "path", "checkout.feature"));
            List<ProcessHandle> children = server.process.descendants().toList();
            assertThat(server.leave()).isEmpty();
            assertThat(server.process.waitFor()).isZero();
            assertGone(children);
            assertThat(directory.resolve("checkout.feature"))
                    .content()
                    .contains("${env.PASSWORD}")
                    .doesNotContain("ref=");

            assertThat(replay(backend, shop, "green")).as(() -> log("green")).isZero();
            shop.forgetToConfirmOrders();
            assertThat(replay(backend, shop, "red")).as(() -> log("red")).isEqualTo(1);
            assertThat(log("red")).contains("I should see \"Thank you\"");

            assertThat(server.heard).noneMatch(line -> line.contains(PASSWORD));
            try (Stream<Path> files = Files.walk(directory)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)
                                    .contains(PASSWORD))
                            .as("the password in " + file)
                            .isFalse();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "INT"})
    @DisabledOnOs(OS.WINDOWS)
    void cancellingStopsAWaitAndASignalClosesTheBrowser(String signal) throws Exception {
        try (var server = new McpProcess(directory)) {
            assertThat(server.process.descendants())
                    .as("processes before the first use")
                    .isEmpty();
            server.call("snapshot", Map.of());
            int waiting = server.send(
                    "tools/call",
                    Map.of("name", "browser_wait_for", "arguments", Map.of("text", "Never", "time", 300)));
            server.ask("ping", Map.of());
            server.notice("cancelled", Map.of("requestId", waiting));
            assertThat(server.call("snapshot", Map.of())).contains("about:blank");

            List<ProcessHandle> children = server.process.descendants().toList();
            new ProcessBuilder("sh", "-c", "kill -" + signal + " " + server.process.pid())
                    .start()
                    .waitFor();
            server.process.waitFor();
            assertGone(children);
        }
    }

    private void checkOut() throws IOException {
        act("type", "textbox \"Email\"", Map.of("text", "ada@example.com"));
        act("type", "textbox \"Password\"", Map.of("text", PASSWORD));
        act("click", "button \"Sign in\"", Map.of());
        act("click", "button \"Add to cart\"", Map.of());
        act("click", "link \"Cart", Map.of());
        act("click", "link \"Go to checkout\"", Map.of());
        act("type", "textbox \"Full name\"", Map.of("text", "Ada Example"));
        act("type", "textbox \"Address\"", Map.of("text", "1 Quay Street"));
        act("select_option", "combobox \"Country\"", Map.of("values", List.of("Ireland")));
        act("click", "radio \"Express", Map.of());
        act("click", "checkbox \"I accept the terms\"", Map.of());
        act("click", "button \"Place order\"", Map.of());
    }

    /** Acts by the ref that the latest reply to mention the element gave it, as an agent would. */
    private void act(String tool, String element, Map<String, ?> more) throws IOException {
        Pattern line = Pattern.compile(Pattern.quote(element) + ".*?\\[ref=(\\w+)]");
        Map<String, Object> arguments = new HashMap<>(more);
        replies.forEach(reply ->
                line.matcher(reply).results().findFirst().ifPresent(found -> arguments.put("target", found.group(1))));
        assertThat(arguments).as("%s in %s", element, replies).containsKey("target");
        replies.add(agent.call(tool, arguments));
    }

    private int replay(String backend, Shop shop, String name) throws IOException, InterruptedException {
        var run = new ProcessBuilder(McpProcess.porthole(
                "run",
                "checkout.feature",
                "--backend",
                backend,
                "--base-url",
                shop.url(),
                "--out",
                name,
                "--timeout",
                "3s"));
        run.environment().put("PASSWORD", PASSWORD);
        return run.directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve(name + ".log").toFile())
                .start()
                .waitFor();
    }

    private String log(String name) {
        return TextFileReader.read(directory.resolve(name + ".log"), 1 << 20);
    }

    private static void assertGone(List<ProcessHandle> processes) {
        assertThat(processes)
                .isNotEmpty()
                .allSatisfy(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(20)));
    }
}
