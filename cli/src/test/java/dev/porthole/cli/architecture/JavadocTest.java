package dev.porthole.cli.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users read a method's contract in their IDE, so every method that their tests can call must have Javadoc. */
class JavadocTest {
    private static final Set<String> EXEMPT = Set.of("Override", "NotApi");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../core/src/main/java/dev/porthole",
                "../junit/src/main/java/dev/porthole/junit",
                "../audit/src/main/java/dev/porthole/audit",
                "../bdd/src/main/java/dev/porthole/bdd"
            })
    void everyPublicMethodOfThePackageHasJavadoc(Path directory) throws IOException {
        assertThat(undocumentedIn(directory)).isEmpty();
    }

    @Test
    void aMissingOrEmptyCommentIsFound(@TempDir Path directory) throws IOException {
        Files.writeString(directory.resolve("Sample.java"), """
                public class Sample {
                    /** Has a contract. */
                    public void documented() {}
                    // Not Javadoc.
                    public void missing() {}
                    /** */
                    public void empty() {}
                    void hidden() {}
                    public @interface Marker { String value(); }
                }
                """);

        assertThat(undocumentedIn(directory)).containsExactly("Sample.missing()", "Sample.empty()", "Marker.value()");
    }

    private static List<String> undocumentedIn(Path directory) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (var files = compiler.getStandardFileManager(null, null, UTF_8);
                Stream<Path> listed = Files.list(directory)) {
            var sources = files.getJavaFileObjectsFromPaths(
                    listed.filter(file -> file.toString().endsWith(".java")).toList());
            assertThat(sources).isNotEmpty();
            var task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
            var finder = new UndocumentedMethods(Trees.instance(task));
            for (CompilationUnitTree unit : task.parse()) {
                finder.scan(new TreePath(unit), null);
            }
            return finder.found;
        }
    }

    private static final class UndocumentedMethods extends TreePathScanner<@Nullable Void, @Nullable Void> {
        private final List<String> found = new ArrayList<>();
        private final Trees trees;

        UndocumentedMethods(Trees trees) {
            this.trees = trees;
        }

        @Override
        public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
            boolean promised = type.getModifiers().getFlags().contains(Modifier.PUBLIC)
                    && type.getModifiers().getAnnotations().stream()
                            .noneMatch(
                                    it -> EXEMPT.contains(it.getAnnotationType().toString()));
            return promised ? super.visitClass(type, null) : null;
        }

        @Override
        public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
            var type = (ClassTree) getCurrentPath().getParentPath().getLeaf();
            Set<Modifier> flags = method.getModifiers().getFlags();
            boolean isPublic = (type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE)
                    ? !flags.contains(Modifier.PRIVATE)
                    : flags.contains(Modifier.PUBLIC);
            boolean exempt = method.getName().contentEquals("<init>")
                    || method.getModifiers().getAnnotations().stream()
                            .anyMatch(
                                    it -> EXEMPT.contains(it.getAnnotationType().toString()));
            String comment = trees.getDocComment(getCurrentPath());
            if (isPublic && !exempt && (comment == null || comment.isBlank())) {
                found.add(type.getSimpleName() + "." + method.getName() + "(" + method.getParameters() + ")");
            }
            return null;
        }
    }
}
