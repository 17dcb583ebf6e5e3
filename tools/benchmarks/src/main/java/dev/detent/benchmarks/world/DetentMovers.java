package dev.detent.benchmarks.world;

import dev.detent.engine.Engine;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.World;
import org.joml.Vector3f;

/** Actors in a whole engine. Each has a component that moves it, or else one function moves them all in chunks. */
public final class DetentMovers extends MoverWorkload {
    private final Engine engine = Engine.builder().build();
    private final ActorSpec spec;
    private final Actor[] actors;
    private final Vector3f start = new Vector3f();
    private final Vector3f velocity = new Vector3f();

    /** It uses nothing that the first release lacked. */
    private record Mover(Actor actor, float x, float y, float z) implements Component, TickFunction {
        @Override
        public void tick(TickContext context) {
            float seconds = context.deltaSeconds();
            actor.setPosition(actor.position(new Vector3f()).add(x * seconds, y * seconds, z * seconds));
        }
    }

    private record Velocity(float x, float y, float z) implements Component {}

    private record MoveAll(World world) implements Component, TickFunction {
        @Override
        public void tick(TickContext context) {
            float seconds = context.deltaSeconds();
            world.forEachChunk(Velocity.class, chunk -> {
                float[] positions = chunk.positions();
                for (int i = 0; i < chunk.size(); i++) {
                    Velocity velocity = chunk.component(i);
                    positions[3 * i] += velocity.x * seconds;
                    positions[3 * i + 1] += velocity.y * seconds;
                    positions[3 * i + 2] += velocity.z * seconds;
                }
            });
        }
    }

    public DetentMovers(int size, int replacedPerFrame, boolean inChunks) {
        super(size, replacedPerFrame);
        actors = new Actor[size];
        if (inChunks) {
            engine.world()
                    .spawn(ActorSpec.of("system")
                            .with(ComponentSpec.of("move", MoveAll.class, context -> new MoveAll(context.world()))));
        }
        spec = ActorSpec.of("thing")
                .with(
                        inChunks
                                ? ComponentSpec.of(
                                        "velocity",
                                        Velocity.class,
                                        context -> new Velocity(velocity.x, velocity.y, velocity.z))
                                : ComponentSpec.of(
                                        "mover",
                                        Mover.class,
                                        context -> new Mover(context.actor(), velocity.x, velocity.y, velocity.z)));
        createAll();
    }

    @Override
    void create(int index, float x, float speedX, float speedY, float speedZ) {
        velocity.set(speedX, speedY, speedZ);
        actors[index] = engine.world().spawn(spec.at(start.set(x, 0, 0)));
    }

    @Override
    void destroy(int index) {
        actors[index].destroy();
    }

    @Override
    void move(long deltaNanos) {
        engine.runFrame(deltaNanos);
    }

    @Override
    Vector3f position(int index, Vector3f dest) {
        return actors[index].position(dest);
    }

    /** The engine's digest. */
    public String digest() {
        return engine.digest();
    }

    @Override
    public void close() {
        engine.close();
    }
}
