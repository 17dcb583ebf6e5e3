package dev.detent.physics.published;

import dev.detent.physics.ContactListener;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.SavedType;
import java.util.List;

/**
 * A body's listeners as one object of a save. A load fills it late, when the game's objects that the listeners may have
 * captured exist.
 */
public final class SavedListeners {
    List<ContactListener> added = List.of();
    List<ContactListener> failed = List.of();

    SavedListeners() {}

    public static SavedType<SavedListeners> savedType() {
        return SavedType.of(
                "physics.listeners",
                SavedListeners.class,
                (out, listeners) -> {
                    out.objects("added", listeners.added);
                    out.objects("failed", listeners.failed);
                },
                in -> new SavedListeners(),
                (in, listeners) -> {
                    listeners.added = GraphReader.of(in).remainingObjects("added", ContactListener.class);
                    listeners.failed = GraphReader.of(in).remainingObjects("failed", ContactListener.class);
                });
    }
}
