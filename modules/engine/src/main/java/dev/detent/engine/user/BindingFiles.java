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
    private final Data gameFile;

    /**
     * Declares the game's actions.
     *
     * @param entry the scene's {@code bindings}
     * @throws InputException if they are wrong
     */
    public BindingFiles(Data entry, ActionInput actions, Consumer<String> warnings) {
        this.actions = actions;
        this.warnings = warnings;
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
     */
    public void finish(Optional<Path> userFolder) {
        actions.unknownActionsIn(gameFile).stream().findFirst().ifPresent(unknown -> {
            throw unknown;
        });
        userFolder.map(folder -> folder.resolve(USER_FILE)).ifPresent(this::useUserFile);
    }

    private void useUserFile(Path file) {
        try {
            if (Files.exists(file)) {
                Data content = read(file);
                actions.readUserFile(content);
                // They stay in the file, since another version of the game may have them.
                actions.unknownActionsIn(content)
                        .forEach(unknown -> warnings.accept(unknown.getMessage() + "; its controls are not used"));
            }
            actions.onBindingsChanged(content -> save(file, content));
        } catch (InputException damaged) {
            warnings.accept(damaged.getMessage() + "\nThe game's own controls are used. " + LEFT_ALONE);
        }
    }

    private void save(Path file, Data content) {
        try {
            boolean exists = Files.exists(file);
            if (exists) {
                // The user may have edited it since the game started.
                ActionInput.checkUserFile(read(file));
            }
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
