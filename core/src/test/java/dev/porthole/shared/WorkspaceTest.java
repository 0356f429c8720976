package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    private static final String STATE = "{\"cookies\": [], \"origins\": []}";

    private Path top;
    private Path home;
    private Path project;
    private Workspace workspace;

    @BeforeEach
    void layOut(@TempDir Path directory) throws IOException {
        top = directory.toRealPath();
        home = top.resolve("home");
        project = Files.createDirectories(home.resolve(".projects/shop"));
        workspace = agentIn(project, Settings.defaults());
    }

    private Workspace agentIn(Path directory, Settings settings) {
        return new Workspace(settings, true, directory, List.of(home));
    }

    private static void assertRefused(ThrowingCallable use, String why) {
        assertThatThrownBy(use)
                .hasMessageContainingAll(why, "allow-outside-files=true")
                .isInstanceOfSatisfying(
                        PortholeException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.FORBIDDEN));
    }

    private void assertPrivate(Workspace chosen) {
        assertThat(chosen.directory().getFileName()).asString().startsWith("porthole-workspace-");
        assertThat(chosen.writable(chosen.out())).isEqualTo(chosen.directory().resolve("porthole-report"));
        assertRefused(() -> chosen.sendable(project.resolve("cv.pdf")), "outside the workspace");
    }

    @Test
    void relativePathsStartInTheWorkspaceAndStayThere() {
        assertThat(workspace.sendable(Path.of("a/../cv.pdf"))).isEqualTo(project.resolve("cv.pdf"));
        for (Path file : List.of(Path.of("../cv.pdf"), Path.of("../shop2/cv.pdf"), home.resolve("cv.pdf"))) {
            assertRefused(() -> workspace.inside(file), "outside the workspace");
            assertRefused(() -> workspace.writable(file), "outside the workspace");
            assertRefused(() -> workspace.sendable(file), "outside the workspace");
        }
    }

    @Test
    void rootsReplaceTheWorkingDirectory() throws IOException {
        Path first = Files.createDirectory(top.resolve("first"));
        Path second = Files.createDirectory(top.resolve("second"));
        workspace.takeRootsFrom(() -> List.of(home, first, second));

        assertThat(workspace.directory()).isEqualTo(first);
        assertThat(List.of(second, project, home)).map(workspace::contains).containsExactly(true, false, false);

        workspace.takeRootsFrom(() -> List.of(top.resolve("on-another-machine")));
        assertThat(workspace.directory()).isEqualTo(project);
    }

    @Test
    void theHomeDirectoryAndWhatContainsItAreNoWorkspace() {
        for (Path wide : List.of(home, top, top.getRoot())) {
            assertPrivate(agentIn(wide, Settings.defaults()));
            workspace.takeRootsFrom(() -> List.of(wide));
            assertPrivate(workspace);
        }
    }

    @Test
    void theUsersRealHomeDirectoryIsKnown() {
        Workspace real = Workspace.forAgent(Settings.defaults());
        real.takeRootsFrom(() -> List.of(Path.of(System.getProperty("user.home"))));

        assertPrivate(real);
    }

    @Test
    void anUnwritableDirectoryIsNoWorkspace() {
        project.toFile().setWritable(false);
        assumeFalse(Files.isWritable(project), "This user may write anywhere");

        assertPrivate(workspace);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
    void onlyThisUserCanEnterThePrivateDirectory() throws IOException {
        assertThat(Files.getPosixFilePermissions(
                        agentIn(home, Settings.defaults()).directory()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aChosenDirectoryForReportsBelongsToItButNeverOpensTheHomeDirectory() {
        Path out = top.resolve(".out");
        Path capture = Path.of("captures/page.png");
        assertThat(agentIn(project, Settings.defaults().with(Settings.OUT, out)).sendable(out.resolve(capture)))
                .isEqualTo(out.resolve(capture));

        Workspace wide = agentIn(project, Settings.defaults().with(Settings.OUT, home));
        assertThat(wide.writable(home.resolve(capture))).isEqualTo(home.resolve(capture));
        assertRefused(() -> wide.sendable(home.resolve("cv.pdf")), "outside the workspace");
    }

    @ParameterizedTest
    @ValueSource(strings = {".env", ".git/hooks/pre-commit", "app/.ssh/key", "app/../.env"})
    void hiddenFilesAreNeitherSentNorWritten(String name) {
        assertRefused(() -> workspace.sendable(Path.of(name)), "hidden");
        assertRefused(() -> workspace.writable(Path.of(name)), "hidden");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void aLinkChangesNothing() throws IOException {
        Files.createSymbolicLink(project.resolve("hooks"), Files.createDirectories(project.resolve(".git/hooks")));
        Files.createSymbolicLink(project.resolve(".env"), Files.createFile(project.resolve("production")));
        Files.createSymbolicLink(project.resolve("cv.pdf"), Files.writeString(project.resolve("state"), STATE));
        Files.createSymbolicLink(project.resolve("porthole-report"), home);

        assertRefused(() -> workspace.writable(Path.of("hooks/pre-commit")), "hidden");
        assertRefused(() -> workspace.sendable(Path.of(".env")), "hidden");
        assertRefused(() -> workspace.sendable(Path.of("cv.pdf")), "sign-in state");
        assertRefused(() -> workspace.writable(workspace.out().resolve("captures")), "outside the workspace");
        assertPrivate(agentIn(project.resolve("porthole-report"), Settings.defaults()));
    }

    @Test
    void aDirectoryIsNotSent() {
        assertThatThrownBy(() -> workspace.sendable(project)).hasMessageContaining("is a directory");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                STATE,
                "{\"cookies\":[{\"name\":\"id\",\"value\":\"1\",\"domain\":\"shop.example\"}]}",
                " {\"origins\" : [{\"origin\":\"https://shop.example\",\"localStorage\":[]}]}",
                "{\"origins\":[{\"origin\":\"https://shop.example\",\"sessionStorage\":[]}]}",
                "[{\"name\":\"id\",\"value\":\"1\",\"domain\":\"shop.example\",\"httpOnly\":true}]",
                "# Netscape HTTP Cookie File\nshop.example\tFALSE\t/\tFALSE\t0\tid\t1"
            })
    void signInStateIsKnownByItsContent(String content) throws IOException {
        for (Charset encoding : List.of(UTF_8, UTF_16)) {
            Path file = Files.writeString(project.resolve("holiday.png"), content, encoding);
            assertRefused(() -> workspace.sendable(file), "sign-in state");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"cookies\": [\"oat\", \"ginger\"]}", "The format is " + STATE})
    void otherContentIsSentUnderAnyName(String content) throws IOException {
        Path file = Files.writeString(project.resolve("state.json"), content);
        assertThat(workspace.sendable(file)).isEqualTo(file);
    }

    @Test
    void theFlagLiftsEachRuleAndTestsNeedNoFlag() throws IOException {
        Path file = Files.writeString(home.resolve(".state"), STATE);
        assertThat(agentIn(project, Settings.defaults().with(Settings.ALLOW_OUTSIDE_FILES, true))
                        .sendable(file))
                .isEqualTo(file);
        assertThat(Workspace.forTests(Settings.defaults()).sendable(file)).isEqualTo(file);
    }

    @Test
    void aConfinedTestKeepsItsWorkingDirectoryWhole() throws IOException {
        var test = new Workspace(
                Settings.defaults().with(Settings.ALLOW_OUTSIDE_FILES, false), false, home, List.of(home));
        Path file = Files.writeString(home.resolve(".state"), STATE);

        assertThat(test.sendable(file)).isEqualTo(file);
        assertRefused(() -> test.sendable(top.resolve("cv.pdf")), "outside the working directory");
    }
}
