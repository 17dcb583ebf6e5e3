package acme.planted;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Physics;
import dev.detent.physics.Shape;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.Input;
import dev.detent.world.Key;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.Exchanger;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.joml.Vector3f;

/** Has the fault that the scene asks for. Most strike from frame 5 on. Tests make other builds by editing constants. */
final class Planted implements Component, TickFunction {
    private static long calls;
    private static long table;

    private final ComponentContext context;
    private final String does;
    private final String to;
    private final transient Exchanger<String> overlap = new Exchanger<>();
    private long value;
    private transient long hidden;

    /** A build in which this has another name has lost one field and gained another. */
    private long spare = 1;

    Planted(ComponentContext context, String does, String to) {
        this.context = context;
        this.does = does;
        this.to = to;
    }

    @Override
    public void begin() {
        String name = context.actor().name();
        TickSpec spec = TickSpec.in(TickGroup.PRE_PHYSICS).named(does);
        Planted target = to.isEmpty() ? this : target();
        switch (does) {
            case "race" -> context.ticks().register(spec.anyThread(), tick -> target.incrementSlowly());
            case "overwrite" -> context.ticks().register(spec.anyThread(), tick -> target.value = name.hashCode());
            case "drift" ->
                context.ticks().register(spec.declaring(TickAccess.ownFields().movesOwnActor()), this::drift);
            case "own" -> context.ticks().register(spec.anyThread(), tick -> value++);
            case "divide" -> hidden = 5;
            case "present" -> context.presentations().register(spec, tick -> value++);
            case "timer" ->
                context.timers()
                        .start(TimerSpec.after(Duration.ofMillis(75)).named(does), timer -> value = System.nanoTime());
            case "contact" ->
                context.actor().component(Body.class).addContactListener(contact -> value = System.nanoTime());
            default -> {}
        }
    }

    @Override
    public void tick(TickContext tick) {
        if (tick.frame() < 5) {
            return;
        }
        switch (does) {
            case "count" -> value += Integer.parseInt("step=1".substring("step=".length()));
            case "add" -> target().value += 3;
            case "addName" -> target().value += context.actor().name().hashCode();
            case "addSheep" -> target().value += context.world().actor("sheep").component(Planted.class).value;
            case "double" -> target().value *= 2;
            case "copy" -> value = target().value;
            case "clock" -> value = System.nanoTime();
            case "random" -> value = ThreadLocalRandom.current().nextLong();
            case "coin" -> value += ThreadLocalRandom.current().nextInt(2);
            case "rare" -> value += ThreadLocalRandom.current().nextInt(30) == 0 ? 1 : 0;
            case "static" -> value = ++calls;
            case "transient" -> value = ++hidden;
            case "once" -> {
                value += hidden == 0 ? 1 : 0;
                hidden = 1;
            }
            case "divide" -> value += 10 / hidden;
            case "table" -> {
                table = tick.frame() == 5 ? 7 : table;
                value += table;
            }
            case "identity" -> walkIdentitySet();
            case "defer" -> tick.defer(() -> value = System.nanoTime());
            case "spawn" -> context.world().spawn(shot());
            case "spawnUnique" -> context.world().spawn(shot().withUniqueName());
            case "key" -> value = context.service(Input.class).isDown(Key.W) ? System.nanoTime() : 0;
            case "velocity" -> body().setVelocity(fromClock());
            case "impulse" -> body().applyImpulse(fromClock());
            case "torque" -> body().applyTorque(fromClock());
            case "push" -> body().applyImpulse(new Vector3f(target().value, 0, 0));
            case "launch" -> {
                BodySpec ball = BodySpec.of(new Shape.Sphere(0.1f)).withVelocity(fromClock());
                context.world().spawn(shot().with(context.service(Physics.class).body(ball)));
            }
            case "throw" -> throw new IllegalStateException("planted");
            default -> {}
        }
    }

    /** Waits between its read and its write for a call on another thread, so that an update is sure to be lost. */
    private void incrementSlowly() {
        long seen = value;
        try {
            overlap.exchange("", 10, TimeUnit.MILLISECONDS);
        } catch (InterruptedException | TimeoutException alone) {
            // With no workers, the other call comes later.
        }
        value = seen + 1;
    }

    private void drift(TickContext tick) {
        long x = to.isEmpty() ? tick.frame() : System.nanoTime() % 9_999_991;
        context.actor().setPosition(new Vector3f(x, 0, 0));
    }

    private Body body() {
        return context.world().actor("ball").component(Body.class);
    }

    private static Vector3f fromClock() {
        return new Vector3f(System.nanoTime() % 9_999_991 / 1e6f, 0, 0);
    }

    private ActorSpec shot() {
        Actor gun = context.actor();
        return ActorSpec.of("shot").at(gun.position(new Vector3f()));
    }

    private void walkIdentitySet() {
        Set<int[]> members = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < 32; i++) {
            members.add(new int[] {i});
        }
        members.forEach(member -> value = 31 * value + member[0]);
    }

    private Planted target() {
        return context.world().actor(to).component(Planted.class);
    }
}
