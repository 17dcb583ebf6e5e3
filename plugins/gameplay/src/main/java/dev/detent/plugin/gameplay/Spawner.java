package dev.detent.plugin.gameplay;

import dev.detent.physics.Body;
import dev.detent.physics.Motion;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import java.time.Duration;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@code spawner} component: it spawns a template at its actor on each tick. It names the new actors after itself,
 * so the order of ticks cannot change their names.
 */
public final class Spawner implements Component, TickFunction {
    private final transient ComponentContext context;
    private final transient SpawnerSettings settings;
    private long spawned;

    /** Reads {@code spawner} entries. */
    public static final class Type extends SimpleComponentType {
        private static final float MAX_SPEED = 10_000;

        public Type() {
            super("spawner", Spawner.class, "template", "count", "velocity", "scatter");
        }

        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.PRE_PHYSICS)
                    .every(Duration.ofSeconds(1))
                    .declaring(TickAccess.ownFields().readsOwnPose().onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data data = definition.data();
            Data count = data.get("count");
            Data velocity = data.get("velocity");
            Data scatter = data.get("scatter");
            SpawnerSettings settings = new SpawnerSettings(
                    definition.templateName(data.get("template")),
                    count.isPresent() ? count.asInt(0, Integer.MAX_VALUE) : Long.MAX_VALUE,
                    speeds(velocity.or(Data.numbers(0, 0, 0)), -MAX_SPEED),
                    scatter.kind() == Data.Kind.LIST
                            ? speeds(scatter, 0)
                            : new Vector3f(scatter.or(0).asFloat(0, MAX_SPEED)),
                    velocity.isPresent() ? velocity : scatter);
            return context -> new Spawner(context, settings);
        }

        private static Vector3fc speeds(Data list, float least) {
            Vector3fc speeds = new Vector3f(list.asFloats(3));
            list.items().forEach(speed -> speed.asFloat(least, MAX_SPEED));
            return speeds;
        }
    }

    private Spawner(ComponentContext context, SpawnerSettings settings) {
        this.context = context;
        this.settings = settings;
    }

    /** Checks that the template has a body to launch, so that the error comes when the scene loads. */
    @Override
    public void begin() {
        if (settings.launch().isPresent()
                && context.world().template(settings.template()).components().stream()
                        .noneMatch(component -> Body.class.isAssignableFrom(component.componentClass()))) {
            throw nothingToLaunch();
        }
    }

    @Override
    public void tick(TickContext tick) {
        if (spawned < settings.count()) {
            spawn();
        }
        if (spawned >= settings.count()) {
            tick.self().setEnabled(false);
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public Data save() {
        return Data.object().put("spawned", Data.of(spawned)).build();
    }

    private void spawn() {
        Actor source = context.actor();
        Quaternionf aim = source.rotation(new Quaternionf());
        // A mirrored parent mirrors the spawner's rotation, so the offset and the velocity must be mirrored too.
        Vector3f signs = new Vector3f(1);
        source.parent().ifPresent(parent -> MirroredAxes.signs(parent, signs));
        ActorSpec template = context.world().template(settings.template());
        ActorSpec spec = template.named(source.name() + "/" + context.name() + "." + spawned++);
        if (!template.parent().isPresent()) {
            Vector3f offset = aim.transform(template.position().mul(signs, new Vector3f()));
            spec = spec.at(offset.add(source.position(new Vector3f())))
                    .rotated(MirroredAxes.mirror(new Quaternionf(template.rotation()), signs)
                            .premul(aim));
        }
        source.level().spawn(spec, actor -> launch(actor, aim, signs));
    }

    private void launch(Actor actor, Quaternionfc aim, Vector3fc signs) {
        if (!settings.launch().isPresent()) {
            return;
        }
        Body body = actor.findComponent(Body.class)
                .filter(found -> found.spec().motion() == Motion.DYNAMIC)
                .orElseThrow(this::nothingToLaunch);
        Vector3f velocity = new Vector3f(scatter(), scatter(), scatter()).mul(settings.scatter());
        body.setVelocity(aim.transform(velocity.add(settings.velocity()).mul(signs)));
    }

    private InputException nothingToLaunch() {
        return settings.launch().error("template " + Data.of(settings.template()) + " has no dynamic body to launch");
    }

    private float scatter() {
        return 2 * context.random().nextFloat() - 1;
    }

    /**
     * {@code launch} is the scene's {@code velocity} or {@code scatter}, for errors; it is absent if neither is given.
     */
    private record SpawnerSettings(String template, long count, Vector3fc velocity, Vector3fc scatter, Data launch) {}
}
