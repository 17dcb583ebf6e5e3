package dev.detent.benchmarks.world;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.physics.Hit;
import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/**
 * Agents in a walled yard with pillars, one to a square metre. In every frame, each steers away from the neighbours
 * within two metres, casts a ray ahead, and moves its actor.
 */
public final class CrowdWorkload implements WorkloadRunner {
    private static final int CHECKED_FRAMES = 40;
    private static final TickAccess ACCESS =
            TickAccess.ownFields().readsPoses().movesOwnActor().reads(Physics.class);

    private static final String YARD = """
            { "format": 1, "actors": [
              { "name": "sides", "position": [-2, 1, 50], "repeat": { "count": [2, 1, 1], "step": [103, 0, 0] },
                "components": [ { "type": "body", "motion": "static", "box": [2, 4, 110] } ] },
              { "name": "ends", "position": [50, 1, -2], "repeat": { "count": [1, 1, 2], "step": [0, 0, 103] },
                "components": [ { "type": "body", "motion": "static", "box": [110, 4, 2] } ] },
              { "name": "pillar", "position": [4.5, 1, 4.5], "repeat": { "count": [10, 1, 10], "step": [10, 0, 10] },
                "components": [ { "type": "body", "motion": "static", "box": [0.8, 4, 0.8] } ] } ] }
            """;

    private final int size;
    private final int workers;
    private final Engine engine;

    private static final class Agent implements Component, TickFunction {
        private final Actor actor;
        private final World world;
        private final Physics physics;
        private final Vector3f heading;
        private final Vector3f position = new Vector3f();
        private final Vector3f other = new Vector3f();
        private final List<Actor> neighbours = new ArrayList<>();
        private int walls;

        Agent(ComponentContext context) {
            actor = context.actor();
            world = context.world();
            physics = context.service(Physics.class);
            heading = new Vector3f(
                    context.random().nextFloat() - 0.5f, 0, context.random().nextFloat() - 0.5f);
        }

        @Override
        public void tick(TickContext tick) {
            actor.position(position);
            for (Actor neighbour : world.actorsNear(position, 2, neighbours)) {
                heading.fma(tick.deltaSeconds(), position.sub(neighbour.position(other), other));
            }
            heading.y = 0;
            heading.normalize();
            Optional<Hit> wall = physics.raycast(position, heading, 1, QueryFilter.solids());
            if (wall.isPresent()) {
                heading.reflect(wall.get().normal(other));
                walls++;
            }
            actor.setPosition(position.fma(1.5f * tick.deltaSeconds(), heading));
        }
    }

    public CrowdWorkload(int size, int workers) {
        this.size = size;
        this.workers = workers;
        engine = build(workers);
    }

    @Override
    public void frame() {
        engine.runFrames(1, HERTZ);
    }

    /** The sides run for different numbers of frames, so this compares two short runs of its own. */
    @Override
    public void verify() {
        if (engine.world().components(Agent.class).stream().allMatch(agent -> agent.walls == 0)) {
            throw new IllegalStateException("No agent's ray hit anything.");
        }
        if (workers > 0 && !hashAfterShortRun(workers).equals(hashAfterShortRun(0))) {
            throw new IllegalStateException(
                    "The crowd ends in another state with " + workers + " workers than with none.");
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private String hashAfterShortRun(int workerCount) {
        try (Engine trial = build(workerCount)) {
            trial.runFrames(CHECKED_FRAMES, HERTZ);
            return trial.stateHash();
        }
    }

    private Engine build(int workerCount) {
        Engine built = Engine.builder()
                .sceneText(YARD, Path.of("yard.json"))
                .workers(workerCount)
                .build();
        ActorSpec agent = ActorSpec.of("agent")
                .with(ComponentSpec.of("agent", Agent.class, Agent::new)
                        .ticking(TickSpec.in(TickGroup.PRE_PHYSICS).declaring(ACCESS)));
        for (int i = 0; i < size; i++) {
            int row = i / 100;
            built.world().spawn(agent.at(new Vector3f(i % 100, 1, row)));
        }
        return built;
    }
}
