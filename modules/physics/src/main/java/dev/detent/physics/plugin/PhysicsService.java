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
import dev.detent.physics.query.PhysicsQueries;
import dev.detent.physics.scene.CollisionLayers;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.view.ColliderOutlines;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.PluginContext;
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

/** The {@link Physics} service: it makes the factories of bodies, and passes on settings and queries. */
final class PhysicsService implements Physics, AutoCloseable {

    private final PluginContext context;
    private final CollisionLayers layers;
    private final PhysicsWorld world;
    private final PhysicsQueries queries;
    /** The kinds of shape that queries have used. Each kind is checked against the backend only once. */
    private final Set<Class<?>> queryShapes = new HashSet<>();

    private boolean collidersShown;

    PhysicsService(PluginContext context, PhysicsSettings settings) {
        this.context = context;
        layers = settings.layers;
        world = new PhysicsWorld(context, settings);
        queries = new PhysicsQueries(world::prepareForQuery);
        collidersShown = settings.showsColliders;
        context.onFrameEnd(this::drawColliders);
    }

    @Override
    public ComponentSpec body(BodySpec spec) {
        ComponentFactory factory = bodyFactory(spec, Location.nowhere(), "a body made in code");
        return ComponentSpec.of(BodyType.NAME, Body.class, factory).ownedBy(context.id());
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
        world.requireOpen("Physics.gravity");
        return dest.set(world.gravity);
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        world.requireOpen("Physics.setGravity");
        world.gravity.set(PhysicsRange.GRAVITY.require("the gravity", gravity));
    }

    @Override
    public Stepping stepping() {
        world.requireOpen("Physics.stepping");
        return world.stepping;
    }

    @Override
    public void setStepping(Stepping stepping) {
        world.requireOpen("Physics.setStepping");
        world.stepping = requireNonNull(stepping, "stepping");
    }

    @Override
    public void setCollidersShown(boolean shown) {
        world.requireOpen("Physics.setCollidersShown");
        collidersShown = shown;
    }

    @Override
    public Optional<BackendChoice<PhysicsBackend>> backend() {
        return Optional.ofNullable(world.backend);
    }

    @Override
    public long droppedNanos() {
        return world.droppedNanos;
    }

    @Override
    public void close() {
        world.close();
    }

    ComponentFactory bodyFactory(BodySpec spec, Location origin, String user) {
        if (spec.shape() instanceof MeshShape && (spec.motion() != Motion.STATIC || spec.isTrigger())) {
            throw new InputException(
                    origin, user + " has a mesh, so it must be static and no trigger; use a hull or a compound");
        }
        require(spec.needs(), origin, user);
        return new BodyFactory(
                spec.motion(), false, origin, component -> world.commands.createBody(component, spec, origin));
    }

    ComponentFactory characterFactory(CharacterSpec spec, Location origin, String user) {
        require(EnumSet.of(PhysicsCapability.CAPSULES, PhysicsCapability.SWEEPS), origin, user);
        return new BodyFactory(
                Motion.KINEMATIC, true, origin, component -> world.commands.createCharacter(component, spec, origin));
    }

    /** Starts the backend and checks it, so that a problem shows when the scene loads and not at a later spawn. */
    void require(Set<PhysicsCapability> needs, Location origin, String user) {
        world.requireOpen("Physics");
        world.startBackend(origin);
        needs.forEach(need -> world.commands.capabilities.require(need, origin, user));
    }

    private void requireQueryShape(Shape shape) {
        if (!queryShapes.contains(shape.getClass()) && shape.isConvex() && world.backend != null) {
            require(BodySpec.of(shape).withMotion(Motion.STATIC).needs(), Location.nowhere(), "a query");
            queryShapes.add(shape.getClass());
        }
    }

    private void drawColliders() {
        if (collidersShown && context.service(DebugDraw.class).isEnabled()) {
            ColliderOutlines outlines = new ColliderOutlines(context.service(DebugDraw.class));
            context.service(World.class).components(Body.class).forEach(outlines::draw);
        }
    }
}
