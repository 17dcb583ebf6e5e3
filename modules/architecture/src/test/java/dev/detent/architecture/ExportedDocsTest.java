package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.detent.architecture.rules.ModuleTable;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the Javadoc of an exported type must tell a stranger. */
class ExportedDocsTest {
    @Test
    void everyExportedTypeStatesItsThreadingAndEveryInterfaceWhoImplementsIt() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Map.Entry<String, Path> module : BuiltModules.modules().entrySet()) {
            Path root = BuiltModules.ROOT.resolve(
                    ModuleTable.ofModule(module.getKey()).orElseThrow().folder() + "/src/main/java");
            for (ModuleDescriptor.Exports export :
                    BuiltModules.descriptor(module.getValue()).exports()) {
                if (!export.isQualified()) {
                    try (Stream<Path> files =
                            Files.list(root.resolve(export.source().replace('.', '/')))) {
                        files.filter(Files::isRegularFile).forEach(sources::add);
                    }
                }
            }
        }

        assertThat(sources).anyMatch(source -> source.endsWith("TickSpec.java"));
        assertThat(omissions(sources)).isEmpty();
    }

    @Test
    void plantedOmissionsAreFound(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Door.java"), """
                /** A door. For the game thread. */
                public interface Door {
                    enum State { OPEN }
                    /** Safe on any thread. */
                    final class Key {
                        private static class Hidden {}
                        /** Makes a key. */
                        public static class Builder {}
                    }
                }""");

        assertThat(omissions(List.of(source)))
                .containsExactly("Door: who implements it", "State: its threading", "Builder: its threading");
    }

    private static List<String> omissions(List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            List<String> omissions = new ArrayList<>();
            for (CompilationUnitTree unit : task.parse()) {
                check(Trees.instance(task), new TreePath(unit), unit.getTypeDecls(), omissions);
            }
            return omissions;
        }
    }

    private static void check(Trees trees, TreePath owner, List<? extends Tree> members, List<String> omissions) {
        for (Tree member : members) {
            if (member instanceof ClassTree type
                    && (type.getModifiers().getFlags().contains(Modifier.PUBLIC)
                            || owner.getLeaf().getKind() == Tree.Kind.INTERFACE)) {
                TreePath path = new TreePath(owner, type);
                String doc = Objects.toString(trees.getDocComment(path), "").replaceAll("\\s+", " ");
                if (!doc.contains("thread")) {
                    omissions.add(type.getSimpleName() + ": its threading");
                }
                if (type.getKind() == Tree.Kind.INTERFACE
                        && !doc.contains("Users implement it")
                        && !doc.contains("Only the SDK implements it")) {
                    omissions.add(type.getSimpleName() + ": who implements it");
                }
                check(trees, path, type.getMembers(), omissions);
            }
        }
    }
}
