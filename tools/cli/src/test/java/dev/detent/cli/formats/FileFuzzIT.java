package dev.detent.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.cli.link.plan.RuntimeManifest;
import dev.detent.engine.Engine;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.Rendering;
import dev.detent.tick.TickFailedException;
import dev.detent.world.ComponentType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A corrupted file either works, and is then valid by the schema too, or is refused with its line and column. The
 * system properties {@code fuzz.cases}, {@code fuzz.seed}, {@code fuzz.physics} and {@code fuzz.renderer} make a longer
 * run.
 */
class FileFuzzIT {
    private static final int CASES = Integer.getInteger("fuzz.cases", 60);
    private static final long SEED = Long.getLong("fuzz.seed", 0);
    private static final String PHYSICS = System.getProperty("fuzz.physics", "ode");
    private static final String RENDERER = System.getProperty("fuzz.renderer", "none");

    /** What only the programmer of a parser should see. */
    private static final Pattern LEAK = Pattern.compile("java\\.lang\\.|Exception|JsonReadFeature|REDACTED");

    @TempDir
    Path folder;

    @Test
    void scenes() throws IOException {
        Files.copy(
                StoredSampleFiles.FOLDER.resolve("models/tetra.gltf"),
                Files.createDirectory(folder.resolve("models")).resolve("tetra.gltf"));
        fuzz(StoredSampleFiles.SCENE, ShippedSchema.SCENE, FileFuzzIT::play);
    }

    @Test
    void scenesOfAnyThreadFunctions() throws IOException {
        fuzz(StoredSampleFiles.THREADS, ShippedSchema.SCENE, FileFuzzIT::play);
    }

    @Test
    void manifests() throws IOException {
        fuzz(StoredSampleFiles.MANIFEST, ShippedSchema.MANIFEST, RuntimeManifest::read);
    }

    private static void play(Path scene) {
        try (Engine engine = StoredSampleFiles.engine()
                .scene(scene)
                .provider(ComponentType.class, new AnyThreadComponentType())
                .setting("physics", "backend", Data.of(PHYSICS))
                .setting("render", "backend", Data.of(RENDERER))
                .setting("render", "window", Data.of(false))
                .build()) {
            engine.runFrames(3, 30);
            engine.stateHash();
            if (!RENDERER.equals("none")) {
                engine.service(Rendering.class).capture();
            }
        }
    }

    private void fuzz(Path good, ShippedSchema schema, Consumer<Path> reader) throws IOException {
        FileMutator mutator = new FileMutator(good);
        Path file = folder.resolve(good.getFileName());
        Pattern located = Pattern.compile(Pattern.quote(file.toString()) + ":\\d+:\\d+: [^\\n]{1,1000}");
        Map<Long, String> faults = new TreeMap<>();
        int accepted = 0;
        for (long seed = SEED; seed < SEED + CASES; seed++) {
            Files.write(file, mutator.mutant(seed));
            Throwable failure = catchThrowable(() -> reader.accept(file));
            Throwable cause = failure instanceof TickFailedException ? failure.getCause() : failure;
            if (cause == null) {
                accepted++;
                for (String complaint : schema.violations(withoutOverrides(JsonReader.read(file)))) {
                    faults.put(seed, "the schema refuses it: " + complaint);
                }
            } else if (!(cause instanceof InputException)
                    || !located.matcher(cause.getMessage()).matches()
                    || LEAK.matcher(cause.getMessage()).find()) {
                faults.put(
                        seed,
                        cause + " at "
                                + Arrays.stream(cause.getStackTrace()).limit(4).toList());
            }
        }
        assertThat(faults.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n")))
                .as("faults by seed")
                .isEmpty();
        assertThat(accepted).as("mutants that get past the reader").isGreaterThanOrEqualTo(CASES / 20);
    }

    /** The reader never sees a setting that the test overrides, nor the options of a backend that is not in use. */
    private static Data withoutOverrides(Data document) {
        return DataTrees.rewrite(
                "", document, (key, value) -> key.matches("backend|window|options") ? Data.absent() : value);
    }
}
