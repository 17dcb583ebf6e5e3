package dev.detent.state.save;

import dev.detent.state.save.file.SaveSection;
import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a save's table of objects, and how far a load has got with it. */
final class SavedObject {
    /** Stands for a part that cannot be made yet. */
    static final Object UNAVAILABLE = new Object();

    /** An attribute of an object that an {@code install} or a factory makes again. */
    static final String REMADE = "remade";

    /** An attribute of an object that only its holder's constructor can make. */
    static final String NEEDS_ORIGINAL = "needsOriginal";

    /** An attribute of such an object in a component that has ended. */
    static final String OPTIONAL = "optional";

    final ObjectLoader loader;
    final SaveSection entry;
    final ObjectCodec codec;

    /** The type and the name of the first place that has asked for it. */
    Type declared = Object.class;

    String place = "";

    /** Whether it has its {@link #value}, which for a mutable object need not be filled yet. */
    boolean made;

    @Nullable
    Object value;

    /** For an object that is built: its counterpart in this run, which is used if it has the same parts. */
    @Nullable
    Object live;

    /** Whether the load has made its value, and has not taken one of this run. */
    boolean isNew;

    /** Whether its value gets the saved content, as a constant that cannot change does not. */
    boolean getsContent;

    /** Whether it is a constant for which the game has declared another. */
    boolean replaced;

    /** Whether it was made with no constructor. */
    boolean blank;

    /** Whether its parts have been paired with those of a counterpart. */
    boolean paired;

    /** Whether it has been filled, or must not be. */
    boolean filled;

    /** Whether it is being built or filled further up. */
    boolean open;

    /** Why the attempt with this number could not finish it. */
    @Nullable
    UnavailableException failure;

    int failedInAttempt;

    SavedObject(ObjectLoader loader, SaveSection entry, ObjectCodec codec) {
        this.loader = loader;
        this.entry = entry;
        this.codec = codec;
    }

    boolean is(String attribute) {
        return Boolean.TRUE.equals(entry.find(attribute));
    }

    SaveSection fields() {
        return entry.find(ObjectCodec.FIELDS) == null
                ? new SaveSection()
                : entry.get(ObjectCodec.FIELDS, SaveSection.class);
    }

    List<?> items() {
        return entry.find(ObjectCodec.ITEMS) == null ? List.of() : entry.get(ObjectCodec.ITEMS, List.class);
    }

    String className() {
        return entry.get(ObjectCodec.CLASS, String.class);
    }

    /** The class that it names, or null if this build has none. */
    @Nullable
    Class<?> findClass() {
        Class<?> byName = findClass(className());
        return isAnonymous() ? loader.codecs.anonymous.find(this, byName) : byName;
    }

    /** Another class of the same plugin. */
    @Nullable
    Class<?> findClass(String name) {
        return loader.findClass(name, entry.find("plugin") instanceof String plugin ? plugin : "");
    }

    private boolean isAnonymous() {
        return entry.find(AnonymousClasses.ORIGIN) != null;
    }

    Class<?> requireClass() {
        Class<?> type = findClass();
        if (type == null && isAnonymous()) {
            throw error("this build of the game has removed the anonymous class " + className()
                    + ", or cannot tell it from a similar one in its method;"
                    + " make it a named class, and say so with SaveMigrations.renamedClass");
        }
        if (type == null) {
            throw error(noSuchClass(className()));
        }
        return type;
    }

    static String noSuchClass(String name) {
        return "this build of the game has no class " + name
                + "; if it was renamed, say so with SaveMigrations.renamedClass";
    }

    IllegalArgumentException error(String problem) {
        return new IllegalArgumentException(place.isEmpty() ? problem : place + ": " + problem);
    }
}
