package dev.detent.state.snapshot;

import dev.detent.plugin.Restorable;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.snapshot.ClassCopier;
import dev.detent.tick.api.snapshot.CopyRules;
import dev.detent.tick.api.snapshot.FieldCopier;
import dev.detent.tick.api.snapshot.NotCopyableException;
import dev.detent.tick.api.snapshot.StandardCopiers;
import dev.detent.tick.api.state.SchedulerOwned;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Has a snapshot copy the SDK's rewound objects and all of a game's, and refuse what it could not put back. */
public final class GameCopyRules implements CopyRules {
    private static final String PLAIN_OBJECTS =
            "keep state in plain objects, or make the field transient if it is not state";

    private final CallerCheck scheduler;
    private final Consumer<Class<?>> opener;

    /** {@code opener} opens a class's package to this module, if it can. */
    public GameCopyRules(CallerCheck scheduler, Consumer<Class<?>> opener) {
        this.scheduler = scheduler;
        this.opener = opener;
    }

    @Override
    public List<ClassCopier> copiersOf(Class<?> type) {
        if (type.isArray()) {
            return List.of(StandardCopiers.ofArray(type));
        }
        if (StateClasses.isSdk(type)) {
            return StandardCopiers.ofSdkClass(type, this::open);
        }
        if (StateClasses.isNeverState(type) || JdkValues.isImmutable(type)) {
            return List.of();
        }
        ClassCopier value = JdkValues.copierOf(type);
        if (value != null) {
            return List.of(value);
        }
        try {
            return StandardCopiers.isCollectionOrMap(type) ? ofCollection(type) : ofPlainClass(type);
        } catch (LinkageError missing) {
            throw new NotCopyableException("one of its fields needs " + missing.getMessage() + ", which is missing");
        }
    }

    @Override
    public boolean includes(Object object) {
        return !(object instanceof SchedulerOwned owned) || owned.isStateOf(scheduler);
    }

    private List<ClassCopier> ofPlainClass(Class<?> type) {
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            if (StateClasses.isJdk(level) && StateClasses.hasInstanceFields(level)) {
                throw new NotCopyableException(PLAIN_OBJECTS);
            }
        }
        return JomlMatrices.copierOf(type).or(() -> ofFields(type)).stream().toList();
    }

    private List<ClassCopier> ofCollection(Class<?> type) {
        if (WeakHashMap.class.isAssignableFrom(type)) {
            throw new NotCopyableException(PLAIN_OBJECTS);
        }
        // It would throw once a restore has refilled the list that it is a part of.
        if (StateClasses.isJdk(type)
                && type.getName().endsWith("SubList")
                && !type.getName().startsWith("java.util.ImmutableCollections")) {
            throw new NotCopyableException("copy it into a new ArrayList");
        }
        if (StateClasses.isJdk(type) || StateClasses.addsToJdkCollection(type)) {
            return Stream.concat(ofFields(type).stream(), Stream.of(StandardCopiers.ofElements(type)))
                    .toList();
        }
        return StateClasses.hidesElements(type)
                ? List.of(StandardCopiers.ofElements(type))
                : ofFields(type).stream().toList();
    }

    /** A load can write a game's final fields, so a snapshot copies those too. */
    private Optional<ClassCopier> ofFields(Class<?> type) {
        List<Field> fields = ownClasses(type)
                .flatMap(level -> StandardCopiers.stateFieldsOf(level).stream())
                .toList();
        fields.forEach(this::open);
        FieldCopier copier = new FieldCopier(fields, field -> type.isRecord() || type.isHidden());
        return copier.isNeeded() || Restorable.class.isAssignableFrom(type) ? Optional.of(copier) : Optional.empty();
    }

    private void open(Field field) {
        Class<?> type = field.getDeclaringClass();
        opener.accept(type);
        if (!field.trySetAccessible()) {
            throw new NotCopyableException("add \"opens " + type.getPackageName() + ";\" to the module "
                    + type.getModule().getName());
        }
    }

    private static Stream<Class<?>> ownClasses(Class<?> type) {
        return Stream.<Class<?>>iterate(
                type, level -> !StateClasses.isJdk(level) && !StateClasses.isSdk(level), Class::getSuperclass);
    }
}
