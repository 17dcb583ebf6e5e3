package acme.planted;

import dev.detent.physics.Body;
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
import java.util.concurrent.ThreadLocalRandom;
import org.joml.Vector3f;

/** Has the fault that the scene asks for. Most strike from frame 5 on. Tests make other builds by editing constants. */
final class Planted implements Component, TickFunction {
    private static long calls;

    private final ComponentContext context;
    private final String does;
    private final String to;
    private long value;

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
            case "race" -> context.ticks().register(spec.anyThread(), tick -> target.value++);
            case "overwrite" -> context.ticks().register(spec.anyThread(), tick -> target.value = name.hashCode());
            case "own" -> context.ticks().register(spec.anyThread(), tick -> value++);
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
            case "double" -> target().value *= 2;
            case "copy" -> value = target().value;
            case "clock" -> value = System.nanoTime();
            case "random" -> value = ThreadLocalRandom.current().nextLong();
            case "coin" -> value += ThreadLocalRandom.current().nextInt(2);
            case "rare" -> value += ThreadLocalRandom.current().nextInt(30) == 0 ? 1 : 0;
            case "static" -> value = ++calls;
            case "identity" -> walkIdentitySet();
            case "defer" -> tick.defer(() -> value = System.nanoTime());
            case "spawn" -> context.world().spawn(shot());
            case "spawnUnique" -> context.world().spawn(shot().withUniqueName());
            case "key" -> value = context.service(Input.class).isDown(Key.W) ? System.nanoTime() : 0;
            case "throw" -> throw new IllegalStateException("planted");
            default -> {}
        }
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
