package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.verify.LockstepRuns;
import dev.detent.engine.verify.RunVariant;
import dev.detent.json.JsonWriter;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.OutputFile;
import dev.detent.launcher.output.RunConsole;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * The {@code verify} command, which runs a scene in several ways and reports where they part. The constructor checks
 * the flags.
 */
public final class VerifyCommand {
    private static final int[] WORKERS = {1, 3};
    private static final long[] SHUFFLES = {1, 2, 3};

    private final ParsedFlags flags;
    private final RunConsole console;
    private final Optional<Recording> replay;
    private final long frames;
    private final boolean json;
    private final Optional<OutputFile> junit;
    private final List<String> against;

    public VerifyCommand(ParsedFlags flags, RunConsole console) {
        this.flags = flags;
        this.console = console;
        Path scene = flags.scene();
        against = flags.all(LauncherFlag.AGAINST);
        if (!against.isEmpty() && !flags.has(LauncherFlag.PLUGINS)) {
            throw new InputException("--against needs --plugins, which names the build to compare it with");
        }
        Data format = Data.of(flags.text(LauncherFlag.FORMAT).orElse("text").toLowerCase(Locale.ROOT))
                .at(Location.named(LauncherFlag.FORMAT.toString()));
        if (!List.of("text", "json").contains(format.asString())) {
            throw format.unknown("format", List.of("text", "json"));
        }
        json = format.asString().equals("json");
        junit = flags.output(LauncherFlag.JUNIT);
        OutputFile.requireDistinct(
                Stream.concat(
                                Stream.of(scene),
                                Stream.of(LauncherFlag.REPLAY, LauncherFlag.LOAD)
                                        .flatMap(flag -> flags.text(flag).stream())
                                        .map(ParsedFlags::path))
                        .toList(),
                junit.stream().toList());
        replay = EngineFromFlags.readReplay(flags);
        frames = flags.number(LauncherFlag.FRAMES, 0, Long.MAX_VALUE)
                .orElse(replay.map(Recording::frames).orElse(RunCommand.DEFAULT_FRAMES));
    }

    /** Returns the exit code. JSON is written in UTF-8. */
    public int execute(PrintStream out) {
        List<RunVariant> variants = variants();
        LockstepRuns.Result result = LockstepRuns.compare(
                this::builderOf,
                variants,
                frames,
                folder -> VerifyLoadMain.start(folder, flags.words()),
                this::showProgress);
        console.progress("");
        // With two builds, at least one is expected to differ from the recording.
        VerifyReport report = new VerifyReport(
                String.valueOf(flags.scene().getFileName()),
                variants,
                against,
                result,
                against.isEmpty() && replay.isPresent());
        junit.ifPresent(file ->
                file.write(stream -> stream.write(VerifyJunitXml.of(report).getBytes(StandardCharsets.UTF_8))));
        if (json) {
            out.writeBytes((JsonWriter.block(report.toData(), 2) + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } else {
            console.result(report.toText());
        }
        result.failure().ifPresent(failure -> console.failure(failure, flags.has(LauncherFlag.VERBOSE)));
        return report.passed() ? 0 : 1;
    }

    private List<RunVariant> variants() {
        // A second plain run comes first even then, so that a game which does not repeat is not blamed on the build.
        List<RunVariant> variants = new ArrayList<>(List.of(RunVariant.PLAIN));
        if (!against.isEmpty()) {
            variants.add(new RunVariant(0, OptionalLong.empty(), RunVariant.Change.BUILD));
            return variants;
        }
        for (long seed : SHUFFLES) {
            variants.add(new RunVariant(0, OptionalLong.of(seed), RunVariant.Change.NONE));
        }
        for (int workers : WORKERS) {
            variants.add(new RunVariant(workers, OptionalLong.empty(), RunVariant.Change.NONE));
        }
        variants.add(new RunVariant(0, OptionalLong.empty(), RunVariant.Change.PRESENTATIONS));
        variants.add(RunVariant.ROLLBACK);
        variants.add(RunVariant.LOAD);
        return variants;
    }

    private Engine.Builder builderOf(RunVariant variant) {
        List<String> plugins = variant.change() == RunVariant.Change.BUILD ? against : flags.all(LauncherFlag.PLUGINS);
        return new EngineFromFlags(flags, console, replay, plugins).builder;
    }

    private void showProgress(long frame) {
        if (frame % 16 == 1) {
            console.progress("frame " + frame + " of " + frames);
        }
    }
}
