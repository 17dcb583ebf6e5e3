package dev.detent.packager.api;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds the types of a release whose Javadoc says "Only the SDK implements it". They may gain abstract methods. */
final class SdkOnlyTypes {
    private static final String SDK_ONLY = "Only the SDK implements it";

    private SdkOnlyTypes() {}

    /** The binary names of those types in a module. */
    static Set<String> of(ApiModule module) throws IOException {
        if (!Files.isRegularFile(module.sources())) {
            throw new IOException(module.sources() + " is missing: the baseline needs each jar's sources beside it");
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        Set<String> types = new HashSet<>();
        try (FileSystem jar = FileSystems.newFileSystem(module.sources());
                StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            for (String exported : module.exportedPackages()) {
                List<Path> sources;
                try (Stream<Path> all = Files.list(jar.getPath(exported.replace('.', '/')))) {
                    sources = all.filter(file -> file.toString().endsWith(".java"))
                            .toList();
                }
                JavacTask task = (JavacTask)
                        javac.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
                Trees trees = Trees.instance(task);
                task.parse()
                        .forEach(unit -> unit.getTypeDecls()
                                .forEach(type ->
                                        add(types, trees, new TreePath(new TreePath(unit), type), exported + ".")));
            }
        }
        return types;
    }

    private static void add(Set<String> types, Trees trees, TreePath path, String prefix) {
        if (path.getLeaf() instanceof ClassTree type) {
            String name = prefix + type.getSimpleName();
            if (Objects.toString(trees.getDocComment(path))
                    .replaceAll("\\s+", " ")
                    .contains(SDK_ONLY)) {
                types.add(name);
            }
            type.getMembers().forEach(member -> add(types, trees, new TreePath(path, member), name + "$"));
        }
    }
}
