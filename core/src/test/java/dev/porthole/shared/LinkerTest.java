package dev.porthole.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Map;
import org.junit.jupiter.api.Test;

class LinkerTest {
    @Test
    void aSharedModuleComesOnceAndBeforeItsUsers() {
        String linked = link(Map.of(
                "main.js", "import { b } from \"./sub/b.js\";\nimport { c as d } from \"./c.js\";\nb(d);",
                "sub/b.js", "import {\n  c,\n} from \"../c.js\";\nexport function b() {}",
                "c.js", "/**\n * Gone.\n */\n// Gone too.\nexport const c = \"$1\";"));

        assertThat(linked)
                .containsOnlyOnce("const c = \"$1\";")
                .containsSubsequence("const c =", "function b()", "c: d", "b(d);")
                .doesNotContain("Gone", "import", "export");
    }

    @Test
    void aWholeModuleIsImportedUnderOneName() {
        String linked = link(Map.of("main.js", "import * as all from \"./b.js\";", "b.js", "export const b = 1;"));

        assertThat(linked).containsSubsequence("const $module0 =", "return { b };", "const all = $module0;");
    }

    @Test
    void aCycleIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> link(
                        Map.of("main.js", "import { b } from \"./b.js\";", "b.js", "import { a } from \"./main.js\";")))
                .withMessageContaining("main.js > b.js > main.js");
    }

    @Test
    void anImportThatIsNotExportedIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> link(Map.of("main.js", "import { x } from \"./b.js\";", "b.js", "const x = 1;")))
                .withMessageContaining("imports x");
    }

    @Test
    void otherFormsAreRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> link(Map.of("main.js", "export default 1;")))
                .withMessageContaining("export default");
    }

    private static String link(Map<String, String> sources) {
        return Linker.link("main.js", sources::get);
    }
}
