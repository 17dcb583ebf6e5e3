package dev.detent.plugin.physics.ode;

import java.util.List;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.OdeMath;

/** Has ODE take the bodies that are awake through one step. */
final class Solver {
    /** In radians a step. The solver takes each point to move in a straight line, which is too rough beyond this. */
    static final double FAST_TURN = 0.2;

    final Proxies proxies;

    private final DWorld world = OdeHelper.createWorld();
    private final DJointGroup group = OdeHelper.createJointGroup();
    private final Space space;
    private int steps;

    Solver(Space space, int iterations) {
        this.space = space;
        proxies = new Proxies(world);
        world.setQuickStepNumIterations(iterations);
        // ODE's softness is a compliance, under which a heavy enough body would sink through anything.
        world.setCFM(0);
    }

    /** Leaves the outcome with the proxies. */
    void solve(List<Pair> pairs, double seconds) {
        Rows rows = new Rows(world, group, seconds);
        world.setGravity(Proxies.toOde(space.gravity));
        world.setERP(rows.jointRecoveryRate() * seconds);
        try {
            for (Pair pair : pairs) {
                ContactRows.add(pair, rows, proxies, space.gravity);
            }
            for (Body body : space.awake) {
                for (Link link : body.links) {
                    if (link.isLedBy(body)) {
                        new JointRows(link, rows, proxies).add();
                    }
                }
            }
            proxies.load(space.awake, seconds);
            // The solver shuffles its rows with one random source that all of ODE's worlds share.
            synchronized (OdeHelper.class) {
                OdeMath.dRandSetSeed(steps++ & Integer.MAX_VALUE);
                world.quickStep(seconds);
            }
        } finally {
            group.empty();
            proxies.releaseImmovable();
        }
    }
}
