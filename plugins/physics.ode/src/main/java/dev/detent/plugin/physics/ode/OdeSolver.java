package dev.detent.plugin.physics.ode;

import java.util.List;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.OdeMath;

/** Runs ODE's constraint solver on the bodies that are awake, for one step. */
final class OdeSolver {
    /** In radians a step. The solver takes each point to move in a straight line, which is too rough beyond this. */
    static final double FAST_TURN = 0.2;

    final SolverBodies bodies;

    private final DWorld world = OdeHelper.createWorld();
    private final DJointGroup group = OdeHelper.createJointGroup();
    private final OdeScene scene;
    private int steps;

    OdeSolver(OdeScene scene, int iterations) {
        this.scene = scene;
        bodies = new SolverBodies(world);
        world.setQuickStepNumIterations(iterations);
        // ODE's default softness (constraint force mixing) would let a heavy enough body sink through anything.
        world.setCFM(0);
    }

    /** Read the outcome with {@link SolverBodies#readResult}. */
    void solve(List<ContactPair> pairs, List<OdeJoint> joints, double seconds) {
        VelocityConstraints constraints = new VelocityConstraints(world, group, seconds);
        world.setGravity(SolverBodies.toOde(scene.gravity));
        world.setERP(constraints.jointRecoveryRate() * seconds);
        try {
            for (ContactPair pair : pairs) {
                pair.addConstraints(constraints, bodies, scene.gravity);
            }
            for (OdeJoint joint : joints) {
                new JointConstraints(joint, constraints, bodies).add();
            }
            bodies.load(scene.awake, seconds);
            // The solver shuffles its rows with one random source that all of ODE's worlds share.
            synchronized (OdeHelper.class) {
                OdeMath.dRandSetSeed(steps++ & Integer.MAX_VALUE);
                world.quickStep(seconds);
            }
        } finally {
            group.empty();
            bodies.releaseImmovable();
        }
    }
}
