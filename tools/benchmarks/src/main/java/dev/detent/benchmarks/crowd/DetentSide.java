package dev.detent.benchmarks.crowd;

import static java.time.Duration.ofNanos;

import dev.detent.benchmarks.contest.Behaviour;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.Arrays;
import java.util.stream.Stream;

/** Each behaviour is a tick function. */
public final class DetentSide implements Side {
    private final TickScheduler scheduler = TickScheduler.builder().workers(0).build();
    private final Roles roles;
    private final Cast cast;
    private final TickHandle[] handles;
    private final TickSpec[] groups;

    /** The seats that wait for each seat, as linked lists, whose edges are made again when it is replaced. */
    private final int[] firstDependent;

    private final int[] nextDependent;

    /** Registers the crowd. */
    public DetentSide(Roles roles) {
        this.roles = roles;
        cast = new Cast(roles);
        int size = roles.crowd.size();
        handles = new TickHandle[size];
        groups = Stream.of(TickGroup.values())
                .limit(roles.crowd.groups())
                .map(TickSpec::in)
                .toArray(TickSpec[]::new);
        firstDependent = new int[size];
        nextDependent = new int[size];
        Arrays.fill(firstDependent, Roles.NONE);
        for (int seat = 0; seat < size; seat++) {
            register(seat, cast.bySeat[seat]);
            int prerequisite = roles.prerequisite[seat];
            if (prerequisite != Roles.NONE) {
                nextDependent[seat] = firstDependent[prerequisite];
                firstDependent[prerequisite] = seat;
            }
        }
    }

    @Override
    public int replace(int seat) {
        int ticks = ticks(seat);
        handles[seat].unregister();
        register(seat, cast.renew(seat));
        if (roles.crowd.linkedPercent() > 0) {
            for (int other = firstDependent[seat]; other != Roles.NONE; other = nextDependent[other]) {
                handles[other].addPrerequisite(handles[seat]);
            }
        }
        return ticks;
    }

    @Override
    public int ticks(int seat) {
        return cast.bySeat[seat].ticks();
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        scheduler.tick(deltaNanos);
    }

    @Override
    public void close() {
        scheduler.close();
    }

    private void register(int seat, Behaviour behaviour) {
        TickSpec spec = groups[roles.group(seat)];
        if (roles.interval(seat) > 0) {
            spec = spec.every(ofNanos(roles.interval(seat)));
        }
        if (roles.crowd.linkedPercent() > 0 && roles.prerequisite[seat] != Roles.NONE) {
            spec = spec.after(handles[roles.prerequisite[seat]]);
        }
        handles[seat] = scheduler.register(spec, behaviour);
    }
}
