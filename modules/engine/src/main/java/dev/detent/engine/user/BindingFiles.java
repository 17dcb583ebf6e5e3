package dev.detent.engine.user;

import static java.util.Objects.requireNonNull;

import dev.detent.json.FormatVersion;
import dev.detent.json.JsonReader;
import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.state.file.AtomicFile;
import dev.detent.world.actions.ActionInput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Loads a game's bindings, and loads and saves a user's own. A user's file never stops the game. For the game thread.
 */
public final class BindingFiles {
    private static final String KIND = "bindings file";
    private static final String USER_FILE = "bindings.json";
    private static final String LEFT_ALONE =
            "This file is left as it is, and changes to the controls are not saved, until it is mended or deleted.";

    private final ActionInput actions;
    private final Consumer<String> warnings;
    private Data gameFile = Data.absent();
    private @Nullable InputException mistake;

    /**
     * Declares the game's actions, so that plugins find them. A mistake in them waits for {@link #requireValid}.
     *
     * @param entry the scene's {@code bindings}
     */
    public BindingFiles(Data entry, ActionInput actions, Consumer<String> warnings) {
        this.actions = actions;
        this.warnings = warnings;
        try {
            readGameFile(entry);
        } catch (InputException e) {
            mistake = e;
        }
    }

    /** Throws the {@link InputException} for a mistake in the game's bindings, if they have one. */
    public void requireValid() {
        if (mistake != null) {
            throw mistake;
        }
    }

    private void readGameFile(Data entry) {
        if (entry.kind() == Data.Kind.STRING) {
            if (!Files.isRegularFile(entry.asPath())) {
                throw entry.error("cannot read the bindings " + entry + ": " + entry.asPath() + ": no such file");
            }
            gameFile = read(entry.asPath());
        } else if (entry.isPresent() && entry.kind() != Data.Kind.OBJECT) {
            throw entry.expected("the path of a bindings file, or an object");
        } else {
            gameFile = entry;
        }
        if (gameFile.get("format").isPresent()) {
            FormatVersion.require(gameFile, KIND, ActionInput.FORMAT);
        }
        actions.readGameFile(gameFile);
    }

    /**
     * Call it when plugins and components have declared their actions too.
     *
     * @param userFolder where the user's bindings are kept, if they are used at all
     * @param pluginsLeftOut whether an unknown action is only a warning, since it may be that of a plugin left out
     */
    public void finish(Optional<Path> userFolder, boolean pluginsLeftOut) {
        for (InputException unknown : actions.unknownActionsIn(gameFile)) {
            if (!pluginsLeftOut) {
                throw unknown;
            }
            warnOfUnknown(unknown);
        }
        userFolder.map(folder -> folder.resolve(USER_FILE)).ifPresent(this::useUserFile);
    }

    private void useUserFile(Path file) {
        try {
            if (Files.exists(file)) {
                Data content = read(file);
                actions.readUserFile(content);
                // They stay in the file, since another version of the game may have them.
                actions.unknownActionsIn(content).forEach(this::warnOfUnknown);
            }
            actions.onBindingsChanged(change -> save(file, change));
        } catch (InputException damaged) {
            warnings.accept(damaged.getMessage() + "\nThe game's own controls are used. " + LEFT_ALONE);
        }
    }

    private void warnOfUnknown(InputException action) {
        warnings.accept(action.getMessage() + "\nIts controls are not used.");
    }

    /** Changes the file as it is now, since the user or another run may have written it after this game started. */
    private void save(Path file, UnaryOperator<Data> change) {
        try {
            boolean exists = Files.exists(file);
            Data content = change.apply(exists ? read(file) : Data.absent());
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            AtomicFile.write(
                    exists ? file.toRealPath() : file,
                    out -> out.write((JsonWriter.block(content, 4) + "\n").getBytes(StandardCharsets.UTF_8)));
        } catch (InputException damaged) {
            warnings.accept(damaged.getMessage() + "\n" + LEFT_ALONE);
        } catch (IOException e) {
            warnings.accept(file + ": the controls cannot be saved: " + AtomicFile.cause(e));
        }
    }

    private static Data read(Path file) {
        Data content = JsonReader.read(file);
        FormatVersion.require(content, KIND, ActionInput.FORMAT);
        return content;
    }
}
