package dev.detent.cli.formats;

import dev.detent.engine.Engine;
import java.nio.file.Path;

/** The sample files of format 1 in {@code test-formats}, and engines with every stock plugin to load them. */
final class StoredSampleFiles {
    static final Path ROOT = Path.of(System.getProperty("detent.root"));
    static final Path FOLDER = ROOT.resolve("tools/cli/test-formats/1");
    static final Path SCENE = FOLDER.resolve("scene.json");
    static final Path THREADS = FOLDER.resolve("threads.json");
    static final Path PRESENTATION = FOLDER.resolve("presentation.json");
    static final Path MACHINES = FOLDER.resolve("machines.json");
    static final Path JOLT = FOLDER.resolve("jolt.json");
    static final Path VIEWS = FOLDER.resolve("views.json");
    static final Path PARTS = FOLDER.resolve("parts.json");
    static final Path ANIMATION = FOLDER.resolve("animation.json");
    static final Path ACTIONS = FOLDER.resolve("actions.json");
    static final Path BINDINGS = FOLDER.resolve("bindings.json");
    static final Path USER_BINDINGS = FOLDER.resolve("user/bindings.json");
    static final Path MANIFEST = FOLDER.resolve("runtime.json");

    private StoredSampleFiles() {}

    static Engine.Builder engine() {
        return Engine.builder().workers(0).onWarning(warning -> {});
    }

    /** Loads a scene with these top-level members, in which single quotes stand for double ones. */
    static Engine load(String members) {
        return engine().sceneText(scene(members), Path.of("s.json")).build();
    }

    static String scene(String members) {
        return ("{'format': 1, " + members + "}").replace('\'', '"');
    }
}
