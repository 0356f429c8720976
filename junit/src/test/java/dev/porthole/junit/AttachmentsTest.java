package dev.porthole.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class AttachmentsTest {
    private final Path project = Path.of("shop").toAbsolutePath();
    private final Path file = project.resolve("web/target/screenshot.jpg");

    @Test
    void gitLabGetsAPathRelativeToTheProject() {
        assertThat(Attachments.line(file, project.toString())).isEqualTo("[[ATTACHMENT|web/target/screenshot.jpg]]");
    }

    @Test
    void elsewhereThePathIsWhole() {
        assertThat(Attachments.line(file, null)).isEqualTo("[[ATTACHMENT|" + file + "]]");
        assertThat(Attachments.line(file, project + "-other")).isEqualTo("[[ATTACHMENT|" + file + "]]");
    }
}
