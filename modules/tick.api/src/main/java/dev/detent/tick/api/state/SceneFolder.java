package dev.detent.tick.api.state;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names files in a save by their paths within the scene's folder, so that the save opens wherever the game is
 * installed, and cannot make it read anything else. The engine publishes it as a service.
 *
 * @param folder the folder of the scene file
 * @param hasSceneFile false for an engine without a scene, whose folder is the working folder
 */
public record SceneFolder(Path folder, boolean hasSceneFile) {
    /** No name is empty or made of dots and spaces alone, and none has a separator or a drive of any system. */
    private static final Pattern NAME = Pattern.compile("(?![. ]*$)[^\\\\:\\p{Cntrl}]+");

    public SceneFolder {
        folder = folder.toAbsolutePath().normalize();
    }

    /** Refuses a file that lies outside the folder. */
    public void write(SaveWriter out, String name, Path file) {
        Path whole = file.toAbsolutePath().normalize();
        Path inside = whole.startsWith(folder) ? folder.relativize(whole) : throughLinks(whole);
        List<String> names = new ArrayList<>();
        if (inside != null) {
            inside.forEach(part -> names.add(part.toString()));
        }
        if (names.isEmpty() || !names.stream().allMatch(NAME.asMatchPredicate())) {
            throw out.refusal("a save can name only files inside the scene's folder, " + folder + ", and not " + file
                    + "; move the file there, or keep what was made from it in a transient field");
        }
        out.text(name, String.join("/", names));
    }

    /** The file may not exist. */
    public Path read(SaveReader in, String name) {
        String text = in.text(name);
        try {
            if (Stream.of(text.split("/", -1)).allMatch(NAME.asMatchPredicate())) {
                return folder.resolve(text);
            }
        } catch (InvalidPathException e) {
            throw in.error("it names a file that this system cannot have: " + e.getReason());
        }
        throw in.error("it names a file outside the scene's folder");
    }

    private @Nullable Path throughLinks(Path file) {
        try {
            Path realFolder = folder.toRealPath();
            Path real = file.toRealPath();
            return real.startsWith(realFolder) ? realFolder.relativize(real) : null;
        } catch (IOException missing) {
            return null;
        }
    }
}
