package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.source.SceneMigrations;
import java.io.Serializable;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Saves the specs of components and actors. One that came from the scene or from a settings record is saved as the way
 * to find it again, with what the game has changed of it. Any other has its factory saved as an object.
 */
@Rewound(false)
final class SpecSaving {
    /** Stands for a factory that could not be saved. The component is then made from its saved fields alone. */
    static final ComponentFactory UNSAVED = new UnsavedFactory();

    /** Stands for an entry that has been removed from the scene. An actor's spec is loaded without it. */
    private static final ComponentSpec REMOVED = ComponentSpec.of("removed", Component.class, UNSAVED);

    /** Far more than a spec has, and few enough that adding them one by one is quick. */
    private static final int MAX_ITEMS = 1024;

    private static final int MAX_ACTORS = 1_000_000;

    private final Map<ActorSpec, Long> sizes = new IdentityHashMap<>();
    private final GameWorld world;
    private final SceneMigrations migrations;
    private final Map<ActorSpec, String> templateNames = new IdentityHashMap<>();
    private final Map<ComponentSpec, ComponentSpec> withoutFactories = new IdentityHashMap<>();

    private static final class UnsavedFactory implements ComponentFactory {
        @Override
        public Component create(ComponentContext context) {
            throw new IllegalStateException("The factory of this component was not saved.");
        }
    }

    SpecSaving(GameWorld world, SceneMigrations migrations) {
        this.world = world;
        this.migrations = migrations;
        world.templates().forEach((name, template) -> templateNames.put(template, name));
    }

    List<SavedType<?>> savedTypes() {
        return List.of(
                typeOf("world.componentSpec", ComponentSpec.class, this::canWrite, this::write, this::readComponent),
                typeOf("world.actorSpec", ActorSpec.class, this::canWrite, this::write, this::readActor),
                SavedType.of("world.unsavedFactory", UnsavedFactory.class, (out, factory) -> {}, in ->
                        (UnsavedFactory) UNSAVED));
    }

    /** The spec itself, or a copy with no factory if that is a lambda which cannot be saved. */
    ComponentSpec savable(ComponentSpec spec) {
        return canWrite(spec)
                ? spec
                : withoutFactories.computeIfAbsent(
                        spec,
                        unsaved -> copy(
                                ComponentSpec.of(spec.type(), spec.componentClass(), UNSAVED),
                                spec.name(),
                                spec.owner(),
                                spec.tick(),
                                spec.prerequisites()));
    }

    private boolean canWrite(ComponentSpec spec) {
        return !spec.factory().getClass().isHidden() || spec.factory() instanceof Serializable;
    }

    private boolean canWrite(ActorSpec spec) {
        return spec.components().stream().allMatch(this::canWrite)
                && spec.children().stream().allMatch(this::canWrite);
    }

    private void write(SaveWriter out, ComponentSpec held) {
        ComponentSpec spec = world.source().latest(held);
        ComponentSpec base = world.source().saveOrigin(spec, out);
        if (base == null) {
            out.text("type", spec.type());
            out.object("class", spec.componentClass());
            out.object("factory", spec.factory());
            base = ComponentSpec.of(spec.type(), spec.componentClass(), spec.factory());
        }
        // What the game has not changed comes from the build that loads it.
        if (!spec.name().equals(base.name())) {
            out.text("name", spec.name().asString());
        }
        if (!spec.owner().equals(base.owner())) {
            out.text("owner", spec.owner());
        }
        if (!spec.tick().equals(base.tick())) {
            out.object("tick", spec.tick().orElse(null));
        }
        if (!spec.prerequisites().equals(base.prerequisites())) {
            writeItems(
                    out,
                    "after",
                    spec.prerequisites().stream().map(Data::asString).toList());
        }
    }

    private ComponentSpec readComponent(SaveReader in) {
        if (world.source().isRemoved(in, migrations)) {
            return REMOVED;
        }
        ComponentSpec base;
        if (in.has("factory")) {
            Class<?> type = in.object("class", Class.class);
            if (!Component.class.isAssignableFrom(type)) {
                throw in.error(type.getName() + " is no component");
            }
            base = ComponentSpec.of(
                    migrations.typeName(in.text("type")),
                    type.asSubclass(Component.class),
                    in.object("factory", ComponentFactory.class));
        } else {
            base = world.source().loadOrigin(in, migrations);
        }
        if (Stream.of("name", "owner", "tick", "after").noneMatch(in::has)) {
            return base;
        }
        return copy(
                ComponentSpec.of(base.type(), base.componentClass(), base.factory()),
                in.has("name") ? Data.of(in.text("name")) : base.name(),
                in.has("owner") ? in.text("owner") : base.owner(),
                in.has("tick") ? Optional.of(in.object("tick", TickSpec.class)) : base.tick(),
                in.has("after")
                        ? items(in, "after", String.class).stream()
                                .map(Data::of)
                                .toList()
                        : base.prerequisites());
    }

    private void write(SaveWriter out, ActorSpec spec) {
        String template = templateNames.get(spec);
        if (template != null) {
            out.text("isTemplate", template);
            return;
        }
        out.text("name", spec.name().asString());
        out.text("template", spec.template());
        if (spec.parent().isPresent()) {
            out.text("parent", spec.parent().asString());
        }
        Vector3fc at = spec.position();
        Quaternionfc turn = spec.rotation();
        Vector3fc size = spec.scale();
        out.floats(
                "pose", at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), size.x(), size.y(), size.z());
        out.number("timeDilation", spec.timeDilation());
        out.flag("cosmetic", spec.isCosmetic());
        out.flag("uniqueName", spec.hasUniqueName());
        writeItems(out, "components", spec.components());
        out.objects("children", spec.children());
    }

    /** A spawn checks the pose. */
    private ActorSpec readActor(SaveReader in) {
        if (in.has("isTemplate")) {
            return world.template(in.text("isTemplate"));
        }
        float[] pose = Arrays.copyOf(in.anyFloats("pose"), 10);
        ActorSpec spec = ActorSpec.of(in.text("name"))
                .fromTemplate(in.text("template"))
                .childOf(in.has("parent") ? Data.of(in.text("parent")) : Data.absent())
                .at(new Vector3f(pose))
                .rotated(new Quaternionf(pose[3], pose[4], pose[5], pose[6]))
                .scaled(new Vector3f(pose[7], pose[8], pose[9]))
                .dilated(in.finiteDouble("timeDilation"))
                .cosmetic(in.flag("cosmetic"))
                .withChildren(in.objects("children", ActorSpec.class));
        for (ComponentSpec component : items(in, "components", ComponentSpec.class)) {
            spec = component.equals(REMOVED) ? spec : spec.with(component);
        }
        // Children can be shared, so a small save could describe more actors than any spawn could finish.
        long count = 1
                + spec.children().stream()
                        .mapToLong(child -> sizes.getOrDefault(child, 1L))
                        .sum();
        if (count > MAX_ACTORS) {
            throw in.error("a spec has more than the limit of " + MAX_ACTORS + " actors");
        }
        spec = in.flag("uniqueName") ? spec.withUniqueName() : spec;
        sizes.put(spec, count);
        return spec;
    }

    private static ComponentSpec copy(
            ComponentSpec plain, Data name, String owner, Optional<TickSpec> tick, List<Data> after) {
        ComponentSpec spec = plain.named(name).ownedBy(owner);
        spec = tick.isPresent() ? spec.ticking(tick.get()) : spec;
        for (Data prerequisite : after) {
            spec = spec.after(prerequisite);
        }
        return spec;
    }

    private static void writeItems(SaveWriter out, String name, List<?> items) {
        if (items.size() > MAX_ITEMS) {
            throw out.refusal('"' + name + "\" has more than the limit of " + MAX_ITEMS + " items.");
        }
        out.objects(name, items);
    }

    private static <T> List<T> items(SaveReader in, String name, Class<T> type) {
        List<T> items = in.objects(name, type);
        if (items.size() > MAX_ITEMS) {
            throw in.error('"' + name + "\" has more than the limit of " + MAX_ITEMS + " items");
        }
        return items;
    }

    private static <T> SavedType<T> typeOf(
            String name,
            Class<T> type,
            Predicate<T> writable,
            BiConsumer<SaveWriter, T> writer,
            Function<SaveReader, T> reader) {
        return new SavedType<>() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Class<T> type() {
                return type;
            }

            @Override
            public boolean canWrite(T value) {
                return writable.test(value);
            }

            @Override
            public void write(SaveWriter out, T value) {
                writer.accept(out, value);
            }

            @Override
            public T read(SaveReader in) {
                return reader.apply(in);
            }
        };
    }
}
