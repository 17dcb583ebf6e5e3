package dev.detent.engine;

import dev.detent.engine.replay.RecordedRun;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A recording that has been read and checked, to give to {@link Engine.Builder#replay}. It holds the input and the
 * digest of every frame, and says what made it. Immutable, and safe on any thread.
 */
public final class Recording {
    final RecordedRun run;

    private Recording(RecordedRun run) {
        this.run = run;
    }

    /**
     * Reads a file that {@link Engine.Builder#record} has written.
     *
     * @throws InputException if it is missing, damaged, over 64 MiB or no recording
     */
    public static Recording read(Path file) {
        return new Recording(RecordedRun.read(file));
    }

    /** The number of its frames. */
    public long frames() {
        return run.file().frames();
    }

    /** The {@linkplain Engine#playedFrames played frames} at its start: 0, unless its run started from a save. */
    public long firstFrame() {
        return run.firstFrame();
    }

    /** Why it is incomplete, if the run did something that a replay will not, such as running another thread's work. */
    public Optional<String> gap() {
        return run.gap();
    }

    /**
     * Whether the run that made it crashed or was killed. Its last frame is then the one that was running, or had just
     * ended.
     */
    public boolean isCutShort() {
        return run.file().isCutShort();
    }

    /** Whether the run went on after failures; see {@link Engine.Builder#keepGoing}. */
    public boolean keptGoing() {
        return run.setup().options().keepGoing();
    }

    /** An object that says which SDK, plugins, scene, options, backends, system and processor made it. */
    public Data setup() {
        Data.ObjectBuilder backends = Data.object();
        run.file().backends().forEach((plugin, backend) -> backends.put(plugin, Data.of(backend)));
        return Data.object()
                .putAll(run.setup().toData())
                .put("backends", backends.build())
                .build();
    }
}
