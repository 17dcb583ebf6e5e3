package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.function.Supplier;

/** Names the part of a model in which an error arose, since a binary file has no lines to point at. */
final class GltfErrors {
    private GltfErrors() {}

    /** Adds {@code name} to any error of a step. What a builder refuses becomes an error at {@code place}. */
    static <T> T within(String name, Data place, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw new InputException(e.getMessage() + " (in " + name + ")");
        } catch (IllegalArgumentException e) {
            throw new InputException(place.location(), name + ": " + e.getMessage(), e);
        }
    }
}
