package dev.porthole.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Command;
import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.interaction.DropFile;
import dev.porthole.port.interaction.Upload;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.network.Origins;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.SaveState;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTest {
    private static final TabId TAB = new TabId(new SessionId("s"), "t");
    private static final Settings ATTACHED = Settings.defaults().with(Settings.ATTACH, true);

    /** The commands of a third party, of which the policy knows only the traits. */
    private interface Foreign extends Command<Ok> {
        @Override
        default Options<?> options() {
            return Options.none();
        }
    }

    private record Share(Optional<Path> file) implements Foreign {}

    private record ReadConfiguration(Path file) implements Foreign, Trait.LoadsFiles {}

    private record Inject() implements Foreign, Trait.RunsScript {}

    private record ExportJar() implements Foreign, Trait.ReadsCookies {}

    private record Profile() implements Foreign, Trait.Costly {}

    private static Policy forAgents(Settings settings) {
        return Policy.forAgents(settings, Workspace.forAgent(settings));
    }

    private static boolean allows(Policy policy, Command<?> command) {
        var reached = new AtomicBoolean();
        try {
            policy.intercept(command, () -> {
                reached.set(true);
                return null;
            });
        } catch (PortholeException refusal) {
            assertThat(refusal.code()).isEqualTo(ErrorCode.FORBIDDEN);
        }
        return reached.get();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///notes.txt",
                "chrome://settings",
                "devtools://x",
                "view-source:http://a.example",
                "javascript:1",
                "data:text/html,x"
            })
    void anAgentOpensOnlyTheWeb(String url) {
        assertThat(allows(forAgents(Settings.defaults()), new Navigate(TAB, url)))
                .isFalse();
        assertThat(allows(Policy.forTests(Settings.defaults()), new Navigate(TAB, url)))
                .isTrue();
    }

    @Test
    void anAttachedAgentGetsNoCookiesOrOutsideFilesUnlessAllowed(@TempDir Path outside) {
        var read = new ReadCookies(TAB.session());
        var upload = new Upload(TAB, Query.PAGE, List.of(outside.resolve("cv.pdf")));
        assertThat(allows(forAgents(ATTACHED), read)).isFalse();
        assertThat(allows(forAgents(ATTACHED), upload)).isFalse();
        assertThat(allows(forAgents(ATTACHED), new LoadState(TAB.session(), Path.of("none/../../state.json"))))
                .isFalse();
        assertThat(allows(forAgents(ATTACHED), new LoadState(TAB.session(), Path.of("state.json"))))
                .isTrue();
        assertThat(allows(forAgents(ATTACHED.with(Settings.ALLOW_COOKIES, true)), read))
                .isTrue();
        assertThat(allows(forAgents(ATTACHED.with(Settings.ALLOW_OUTSIDE_FILES, true)), upload))
                .isTrue();
        assertThat(allows(Policy.forTests(ATTACHED), read)).isTrue();
    }

    @Test
    void anAgentInAJoinedPageGetsNoOutsideFilesUnlessAllowed(@TempDir Path outside) {
        Settings joined = Settings.defaults().with(Settings.BACKEND, "broker");
        var upload = new Upload(TAB, Query.PAGE, List.of(outside.resolve("cv.pdf")));
        assertThat(allows(forAgents(joined), upload)).isFalse();
        assertThat(allows(forAgents(joined.with(Settings.ALLOW_OUTSIDE_FILES, true)), upload))
                .isTrue();
        assertThat(allows(Policy.forTests(joined), upload)).isTrue();
    }

    @Test
    void aLaunchedAgentIsKeptToItsWorkspaceInEveryCommandThatNamesAFile(@TempDir Path outside) {
        Function<Path, List<Command<?>>> sendingAndSaving = file -> List.of(
                new Upload(TAB, Query.PAGE, List.of(Path.of("pom.xml"), file)),
                new DropFile(TAB, new Point(1, 1), file),
                new SaveState(TAB.session(), file));
        Policy agent = forAgents(Settings.defaults());

        assertThat(sendingAndSaving.apply(Path.of("cv.pdf"))).allMatch(command -> allows(agent, command));
        for (Path file : List.of(outside.resolve("cv.pdf"), Path.of(".git/config"))) {
            assertThat(sendingAndSaving.apply(file))
                    .noneMatch(command -> allows(agent, command))
                    .allMatch(command -> allows(Policy.forTests(Settings.defaults()), command));
        }
        assertThat(allows(agent, new LoadState(TAB.session(), outside.resolve("state.json"))))
                .isFalse();
        assertThat(allows(agent, new LoadState(TAB.session(), Path.of("playwright/.auth/user.json"))))
                .isTrue();
    }

    @Test
    void scriptsCanBeForbidden() {
        Policy policy = Policy.forTests(Settings.defaults().with(Settings.ALLOW_SCRIPTS, false));
        assertThat(allows(policy, new Evaluate(TAB, Query.PAGE, "1"))).isFalse();
        assertThat(allows(policy, new Navigate(TAB, " JavaScript:1"))).isFalse();
    }

    @Test
    void anAgentWithoutScriptsCannotServeOneFromAStub() {
        Settings settings = Settings.defaults().with(Settings.ALLOW_SCRIPTS, false);
        var any = new UrlPattern("**");
        var page = new StubRequests(TAB.session(), any, Reply.text("text/html", "<script>1</script>"));
        assertThat(allows(forAgents(settings), page)).isFalse();
        assertThat(allows(forAgents(settings), new StubRequests(TAB.session(), any, Reply.status(500))))
                .isTrue();
        assertThat(allows(Policy.forTests(settings), page)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "shop.example, http://shop.example:81/a, true",
        "shop.example, http://shop.example.evil.example/, false",
        "shop.example, http://shop.example@evil.example/, false",
        "shop.example, http://evil.example\\@shop.example/, false",
        "shop.example, file:///shop.example, false",
        "https://shop.example, https://SHOP.example.:443/, true",
        "https://shop.example, https://shop.example:8443/, false",
        "https://shop.example, http://shop.example/, false",
        "*.shop.example, https://eu.shop.example/, true",
        "*.shop.example, https://myshop.example/, false"
    })
    void anAllowedOriginIsMatchedWhole(String rule, String url, boolean allowed) {
        assertThat(new Origins(List.of(rule), List.of()).allows(url)).isEqualTo(allowed);
    }

    @Test
    void blockingWins() {
        assertThat(new Origins(List.of("*.shop.example"), List.of("admin.shop.example"))
                        .refusal("https://admin.shop.example/"))
                .hasValueSatisfying(reason -> assertThat(reason).contains("block-origin"));
    }

    @Test
    void aThirdPartysFileGetsTheStrictestCheckUnlessItsUseIsDeclared(@TempDir Path outside) {
        Policy agent = forAgents(Settings.defaults());

        assertThat(allows(agent, new Share(Optional.of(Path.of("pom.xml"))))).isTrue();
        assertThat(allows(agent, new Share(Optional.of(outside.resolve("cv.pdf")))))
                .isFalse();
        assertThat(allows(agent, new Share(Optional.of(Path.of(".env"))))).isFalse();
        assertThat(allows(agent, new ReadConfiguration(Path.of(".env")))).isTrue();
        assertThat(allows(agent, new ReadConfiguration(outside.resolve("cv.pdf"))))
                .isFalse();
    }

    @Test
    void aThirdPartysCommandIsLimitedByItsTraits() {
        Policy open = forAgents(Settings.defaults());
        Policy strict = forAgents(Settings.defaults()
                .with(Settings.ALLOW_SCRIPTS, false)
                .with(Settings.ALLOW_COOKIES, false)
                .with(Settings.RATE_LIMIT, 1));

        assertThat(List.of(new Inject(), new ExportJar()))
                .allMatch(command -> allows(open, command))
                .noneMatch(command -> allows(strict, command));
        assertThat(allows(strict, new Profile())).isTrue();
        assertThatThrownBy(() -> strict.intercept(new Profile(), () -> Ok.OK))
                .isInstanceOfSatisfying(
                        PortholeException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.LIMIT_EXCEEDED));
    }

    @Test
    void theRateLimitSaysWhenToTryAgain() {
        var now = new AtomicLong();
        var limit = new RateLimit(2, now::get);
        limit.take();
        limit.take();
        now.set(TimeUnit.MILLISECONDS.toNanos(45_500));
        assertThatThrownBy(limit::take).hasMessageContaining("15 s");
        now.set(TimeUnit.SECONDS.toNanos(60));
        limit.take();
    }
}
