package com.example.rewind;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentTypes;
import dev.detent.world.Input;
import dev.detent.world.KeepPose;
import dev.detent.world.Key;
import dev.detent.world.Level;
import dev.detent.world.Rotations;
import dev.detent.world.World;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.joml.Vector3f;

/** A game that changes everything that it can at random, and whose every choice depends on its state. */
public final class RestlessGame implements Plugin {
    public static final String SCENE = """
            { "format": 1,
              "templates": { "agent": { "components": [ { "type": "agent" } ] } },
              "actors": [ { "name": "agent", "template": "agent",
                            "repeat": { "count": [3, 1, 2], "step": [1, 0, 1] } } ],
              "levels": {
                "cave": { "loaded": false, "actors": [
                  { "name": "bat", "template": "agent", "repeat": { "count": [4, 1, 1], "step": [1, 0, 0] } } ] } } }
            """;

    private final Random random = new Random(7);
    private final Map<String, Integer> counts = new TreeMap<>();
    private long trace;

    @Override
    public void install(PluginContext context) {
        context.publish(RestlessGame.class, this);
        context.service(ComponentTypes.class).add("agent", Agent.class, Agent::new);
        context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).on(TickClock.UNPAUSED), tick -> direct(context));
        context.onFrameEnd(() -> note("frame"));
    }

    /** The trace depends on the order of all events. */
    void note(String event) {
        counts.merge(event, 1, Integer::sum);
        trace = 31 * trace + event.hashCode();
    }

    public Set<String> events() {
        return counts.keySet();
    }

    private void direct(PluginContext context) {
        TickControl control = context.service(TickControl.class);
        World world = context.service(World.class);
        Level cave = world.level("cave");
        trace += (long) (1000 * random.nextGaussian())
                + context.service(Input.class).pressCount(Key.SPACE);
        control.setPaused(random.nextInt(12) == 0);
        switch (random.nextInt(24)) {
            case 0 -> cave.load();
            case 1 -> cave.load(1);
            case 2 -> cave.unload();
            case 3, 4 -> cave.setVisible(random.nextInt(3) > 0);
            case 5 -> control.setTimeDilation(0.5 + random.nextDouble());
            case 6 -> control.executor().execute(() -> note("queued"));
            case 7, 8, 9 -> world.spawn(world.template("agent"));
            default -> {}
        }
    }

    /** A component that can be taken off again. */
    static final class Badge implements Component, TickFunction {
        private long nanos;

        @Override
        public void tick(TickContext tick) {
            nanos += tick.deltaNanos();
        }

        @Override
        public boolean isRemovable() {
            return true;
        }
    }

    static final class Agent implements Component, TickFunction {
        private final ComponentContext context;
        private final RestlessGame game;
        private final List<Actor> met = new ArrayList<>();
        private final Deque<TimerHandle> timers = new ArrayDeque<>();
        private final Vector3f heading = new Vector3f(1, 0, 0);
        private TickHandle extra;

        Agent(ComponentContext context) {
            this.context = context;
            game = context.service(RestlessGame.class);
        }

        @Override
        public void begin() {
            context.onDestroyed(() -> game.note("death"));
            context.onMoved(() -> heading.y += 0.001f);
        }

        @Override
        public void end() {
            game.note("end");
        }

        @Override
        public void tick(TickContext tick) {
            Actor actor = context.actor();
            RandomGenerator random = context.random();
            game.note("tick " + actor.id() % 3);
            actor.setLocalPosition(actor.localPosition(new Vector3f()).fma(tick.deltaSeconds(), heading));
            List<Actor> near = context.world().actorsNear(actor.position(new Vector3f()), 3, new ArrayList<>());
            Actor other = near.get(random.nextInt(near.size()));
            try {
                act(random.nextInt(60), actor, other, random);
            } catch (IllegalArgumentException cycle) {
                game.note("refused");
            }
        }

        private void act(int choice, Actor actor, Actor other, RandomGenerator random) {
            Duration delay = Duration.ofMillis(10 + random.nextInt(120));
            TickSpec later = TickSpec.in(TickGroup.POST_PHYSICS).every(delay).spread();
            switch (choice) {
                case 0 -> other.destroy();
                case 1 -> {
                    if (context.world().actors().size() < 30) {
                        context.world().spawn(context.world().template("agent").at(actor.position(new Vector3f())));
                    }
                }
                case 2 -> actor.attachTo(other, KeepPose.WORLD);
                case 3 -> actor.detach(KeepPose.LOCAL);
                case 4 -> timers.add(context.timers().start(TimerSpec.after(delay), timer -> game.note("timer")));
                case 5 -> timers.add(context.timers().start(TimerSpec.every(delay), timer -> heading.x = -heading.x));
                case 6 -> Optional.ofNullable(timers.poll()).ifPresent(TimerHandle::cancel);
                case 7 ->
                    other.findComponent(Badge.class)
                            .ifPresentOrElse(
                                    other::removeComponent,
                                    () -> other.addComponent(
                                            ComponentSpec.of("badge", Badge.class, unused -> new Badge())));
                case 8 -> extra = context.ticks().register(later.memberOf("late"), tick -> game.note("extra"));
                case 9 -> Optional.ofNullable(extra).ifPresent(TickHandle::unregister);
                case 10 -> Optional.ofNullable(extra).ifPresent(handle -> handle.setEnabled(!handle.isEnabled()));
                case 11 ->
                    other.findComponent(Agent.class)
                            .ifPresent(agent -> context.tickHandle().addPrerequisite(agent.context.tickHandle()));
                case 12 -> context.tickHandle().setInterval(random.nextBoolean() ? delay : Duration.ZERO);
                case 13 -> actor.setTimeDilation(0.5 + random.nextDouble());
                case 14 -> actor.rotate(Rotations.aboutY(random.nextFloat()));
                case 15 -> met.add(other);
                case 16 -> met.removeIf(known -> !known.isAlive());
                default -> {}
            }
        }
    }
}
