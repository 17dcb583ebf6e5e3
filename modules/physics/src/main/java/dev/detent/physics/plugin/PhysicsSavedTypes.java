package dev.detent.physics.plugin;

import dev.detent.physics.service.PhysicsWorld;
import dev.detent.tick.api.state.SavedType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Lists every class of physics that a save can hold as an object. */
final class PhysicsSavedTypes {
    private PhysicsSavedTypes() {}

    static List<SavedType<?>> of(PhysicsWorld physics) {
        List<SavedType<?>> types = new ArrayList<>(ofSpecs());
        types.addAll(physics.savedTypes());
        types.add(SceneJoint.endedType());
        return types;
    }

    /** They are in the exported package, in a class that is no part of the API. */
    @SuppressWarnings("unchecked")
    private static List<SavedType<?>> ofSpecs() {
        try {
            Method types = Class.forName("dev.detent.physics.SavedSpecs").getDeclaredMethod("types");
            types.setAccessible(true);
            return (List<SavedType<?>>) types.invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
