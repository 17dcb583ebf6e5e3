package dev.detent.state.save;

import dev.detent.plugin.Data;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveSection;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the classes that have lost a saved field and gained one of its type, and so may have renamed it. */
final class RenamedFields {
    private RenamedFields() {}

    /** One for each class that does not migrate. */
    static List<String> warnings(@Nullable SavedObject[] entries) {
        List<String> warnings = new ArrayList<>();
        Set<Class<?>> settled = new HashSet<>();
        for (SavedObject object : entries) {
            if (object == null
                    || object.value == null
                    || !hasSavedFields(object)
                    || settled.contains(object.value.getClass())) {
                continue;
            }
            GameClass layout = object.loader.codecs.layoutOf(object.value.getClass());
            List<Field> gained = layout.fields.entrySet().stream()
                    .filter(field -> !layout.migrates && object.fields().indexOf(field.getKey()) < 0)
                    .map(Map.Entry::getValue)
                    .toList();
            // A save has no types, so a field that is null here says nothing, and the next object is tried.
            List<String> pairs = pairsIn(object, layout, gained);
            if (!pairs.isEmpty()) {
                warnings.add(
                        layout.type.getName() + " does not get the saved value of " + String.join(", nor of ", pairs)
                                + ". If a field was renamed, "
                                + (layout.type.isRecord()
                                        ? "keep the old record, and convert it in its holder's Restorable.migrateFrom"
                                        : "copy its value in Restorable.migrateFrom;"
                                                + " if not, an empty migrateFrom says so"));
            }
            if (gained.isEmpty() || !pairs.isEmpty()) {
                settled.add(layout.type);
            }
        }
        return warnings;
    }

    /** A record with a counterpart in this run takes its new components from that. */
    private static boolean hasSavedFields(SavedObject object) {
        return object.codec instanceof FieldCodec
                ? object.getsContent
                : object.codec instanceof RecordCodec && object.isNew && object.live == null;
    }

    private static List<String> pairsIn(SavedObject object, GameClass layout, List<Field> gained) {
        List<String> pairs = new ArrayList<>();
        List<Field> free = new ArrayList<>(gained);
        SaveSection saved = object.fields();
        for (int i = 0; i < saved.size() && !free.isEmpty(); i++) {
            Object value = saved.valueAt(i);
            if (value == null || layout.fields.containsKey(saved.nameAt(i))) {
                continue;
            }
            Field field = free.stream()
                    .filter(each -> suits(object, value, each))
                    .findFirst()
                    .orElse(null);
            if (field != null) {
                free.remove(field);
                pairs.add(Data.of(saved.nameAt(i)) + ", which may now be " + Data.of(field.getName()));
            }
        }
        return pairs;
    }

    private static boolean suits(SavedObject owner, Object saved, Field field) {
        if (!(saved instanceof ObjectRef ref)) {
            return saved.getClass() == ScalarValues.boxed(field.getType());
        }
        SavedObject part = owner.loader.entry(ref);
        ObjectCodec codec = part.codec;
        Object own = GameClass.read(field, owner.value);
        boolean hasNoContent = codec instanceof SdkCodec
                || codec instanceof KeptCodec
                || codec instanceof LambdaCodec
                || codec instanceof UniqueCodec.Named;
        if (own != null && (own == part.value || (hasNoContent && Modifier.isFinal(field.getModifiers())))) {
            // The constructor has set it again.
            return false;
        }
        if (!part.made && hasNoContent) {
            return codec instanceof SdkCodec<?> sdk
                    ? sdk.isRelatedTo(field.getType())
                    : codec instanceof LambdaCodec
                            && field.getType().isInterface()
                            && !Iterable.class.isAssignableFrom(field.getType())
                            && !Map.class.isAssignableFrom(field.getType());
        }
        return owner.loader.mayFit(saved, field.getType());
    }
}
