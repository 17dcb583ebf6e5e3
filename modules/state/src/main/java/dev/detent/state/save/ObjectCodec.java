package dev.detent.state.save;

import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the objects of some classes apart, and puts them together again. An object's entry in a save is a section with
 * its codec's {@code kind}, any attributes, its named parts under {@code fields}, and its elements under {@code items}.
 *
 * <p>An object is either <i>mutable</i>: allocated first and filled later, which is what lets objects form cycles. Or
 * it is built in one step from its finished parts, as a record is.
 */
abstract class ObjectCodec {
    static final String KIND = "kind";
    static final String CLASS = "class";
    static final String FIELDS = "fields";
    static final String ITEMS = "items";

    /** Its name in the format. */
    final String kind;

    ObjectCodec(String kind) {
        this.kind = kind;
    }

    /** One saved value that an object needs, with the type that it must fit and what errors call its place. */
    record Part(@Nullable Object saved, Type type, String place) {}

    abstract void describe(Object value, PartSink out);

    /** The class of the object that it would make, or null if that is known only afterwards. It runs no game's code. */
    @Nullable
    Class<?> classOf(SavedObject object) {
        return null;
    }

    /** Whether an object of this run can stand for a saved one. This codec is that of both. */
    boolean matches(SavedObject object, Object live) {
        return classOf(object) == live.getClass();
    }

    List<Part> parts(SavedObject object) {
        return List.of();
    }

    abstract boolean isMutable();

    /** Allocates a mutable object, for which there are no values yet, or builds any other from those of its parts. */
    abstract Object make(SavedObject object, List<@Nullable Object> values);

    // ---- For an object that is built ----

    /** Whether building it may read the content of its mutable parts, which must then be filled first. */
    boolean readsParts() {
        return false;
    }

    // ---- For a mutable object ----

    /** Whether filling a matching object of this run is safe, given that it may be a constant of the game. */
    boolean mayOverwrite(SavedObject object, Object live) {
        return true;
    }

    /** Whether an object that a static field holds is changing state, and not a constant. */
    boolean isVariable(Object live) {
        return false;
    }

    /** Fills it from the values of its parts, passing over any that is {@link SavedObject#UNAVAILABLE}. */
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {}

    /** The values that {@link #fill} hashes or compares, if any. Such an object is filled after all others. */
    List<@Nullable Object> keys(SavedObject object, List<@Nullable Object> values) {
        return List.of();
    }
}
