package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Hit;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.Physics;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.physics.Stepping;
import dev.detent.physics.body.Access;
import dev.detent.physics.body.Bodies;
import dev.detent.physics.limits.Range;
import dev.detent.physics.query.Queries;
import dev.detent.physics.scene.Layers;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.view.Outlines;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickControl;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.DebugDraw;
import dev.detent.world.World;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The physics of a running engine, as gameplay sees it. */
final class LivePhysics implements Physics, AutoCloseable {
    private static final String FROM_CODE = "a body made in code";

    private final PluginContext context;
    private final Layers layers;
    private final Access access;
    private final Bodies bodies;
    private final PhysicsFrame frame;
    private final Queries queries = new Queries(this::readyFor);
    /** What a convex shape needs of a backend depends on its kind alone, so each kind is checked once. */
    private final Set<Class<?>> queryShapes = new HashSet<>();

    private boolean collidersShown;

    LivePhysics(PluginContext context, PhysicsSettings settings) {
        this.context = context;
        layers = settings.layers();
        access = new Access(context.service(TickControl.class));
        bodies = new Bodies(access, context.ticks(), context::warn);
        frame = new PhysicsFrame(context, settings, access, bodies);
        collidersShown = settings.showsColliders();
        context.onFrameEnd(this::drawColliders);
    }

    @Override
    public ComponentSpec body(BodySpec spec) {
        return ComponentSpec.of(BodyType.NAME, Body.class, bodyFactory(spec, Location.nowhere(), FROM_CODE))
                .ownedBy(context.id());
    }

    @Override
    public ComponentSpec character(CharacterSpec spec) {
        ComponentFactory factory = characterFactory(spec, Location.nowhere(), "a character made in code");
        return ComponentSpec.of(CharacterType.NAME, CharacterBody.class, factory)
                .ownedBy(context.id());
    }

    @Override
    public void require(PhysicsCapability capability, Location neededAt) {
        require(Set.of(capability), neededAt, "this");
    }

    @Override
    public int layer(String name) {
        return layers.layer(Data.of(name));
    }

    @Override
    public int mask(String... names) {
        return layers.mask(Data.list(Stream.of(names).map(Data::of).toList()));
    }

    @Override
    public Optional<Hit> raycast(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        return queries.raycast(origin, direction, distance, filter);
    }

    @Override
    public List<Hit> raycastAll(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        return queries.raycastAll(origin, direction, distance, filter);
    }

    @Override
    public Optional<Hit> sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter) {
        requireQueryShape(shape);
        return queries.sweep(shape, position, rotation, direction, distance, filter);
    }

    @Override
    public List<Body> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter) {
        requireQueryShape(shape);
        return queries.overlap(shape, position, rotation, filter);
    }

    @Override
    public Vector3f gravity(Vector3f dest) {
        access.requireOpen("Physics.gravity");
        return dest.set(frame.gravity);
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        access.requireOpen("Physics.setGravity");
        frame.gravity.set(Range.GRAVITY.require("the gravity", gravity));
    }

    @Override
    public Stepping stepping() {
        access.requireOpen("Physics.stepping");
        return frame.stepping;
    }

    @Override
    public void setStepping(Stepping stepping) {
        access.requireOpen("Physics.setStepping");
        frame.stepping = requireNonNull(stepping, "stepping");
    }

    @Override
    public void setCollidersShown(boolean shown) {
        access.requireOpen("Physics.setCollidersShown");
        collidersShown = shown;
    }

    @Override
    public Optional<BackendChoice<PhysicsBackend>> backend() {
        return frame.backend();
    }

    @Override
    public long droppedNanos() {
        return frame.droppedNanos();
    }

    @Override
    public void close() {
        frame.close();
    }

    ComponentFactory bodyFactory(BodySpec spec, Location origin, String user) {
        if (spec.shape() instanceof MeshShape && (spec.motion() != Motion.STATIC || spec.isTrigger())) {
            throw new InputException(
                    origin, user + " has a mesh, so it must be static and no trigger; use a hull or a compound");
        }
        require(spec.needs(), origin, user);
        return new BodyFactory(spec.motion(), false, origin, component -> bodies.create(component, spec, origin));
    }

    ComponentFactory characterFactory(CharacterSpec spec, Location origin, String user) {
        require(EnumSet.of(PhysicsCapability.CAPSULES, PhysicsCapability.SWEEPS), origin, user);
        return new BodyFactory(
                Motion.KINEMATIC, true, origin, component -> bodies.createCharacter(component, spec, origin));
    }

    /** Starts the backend now, so that what is wrong with it shows while the scene loads and not at a later spawn. */
    void require(Set<PhysicsCapability> needs, Location origin, String user) {
        access.requireOpen("Physics");
        frame.startBackend(origin);
        needs.forEach(need -> access.require(need, origin, user));
    }

    private @Nullable Stepper readyFor(PhysicsCapability query) {
        access.requireOpen("A physics query");
        if (frame.backend().isPresent()) {
            access.require(query, Location.nowhere(), "a query");
        }
        return frame.atRest();
    }

    private void requireQueryShape(Shape shape) {
        if (!queryShapes.contains(shape.getClass())
                && shape.isConvex()
                && frame.backend().isPresent()) {
            require(BodySpec.of(shape).withMotion(Motion.STATIC).needs(), Location.nowhere(), "a query");
            queryShapes.add(shape.getClass());
        }
    }

    private void drawColliders() {
        if (collidersShown && context.service(DebugDraw.class).isEnabled()) {
            Outlines outlines = new Outlines(context.service(DebugDraw.class));
            context.service(World.class).components(Body.class).forEach(outlines::draw);
        }
    }
}
