package dev.detent.plugin.physics.ode;

import java.util.List;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import org.ode4j.ode.OdeMath;

/** Has ODE take the bodies that are awake through one step. */
final class OdeSolver {
    /** In radians a step. The solver takes each point to move in a straight line, which is too rough beyond this. */
    static final double FAST_TURN = 0.2;

    final SolverBodies solverBodies;

    private final DWorld world = OdeHelper.createWorld();
    private final DJointGroup group = OdeHelper.createJointGroup();
    private final OdeScene scene;
    private int steps;

    OdeSolver(OdeScene scene, int iterations) {
        this.scene = scene;
        solverBodies = new SolverBodies(world);
        world.setQuickStepNumIterations(iterations);
        // ODE's softness is a compliance, under which a heavy enough body would sink through anything.
        world.setCFM(0);
    }

    /** Leaves the outcome with the proxies. */
    void solve(List<ContactPair> pairs, double seconds) {
        VelocityConstraints constraints = new VelocityConstraints(world, group, seconds);
        world.setGravity(SolverBodies.toOde(scene.gravity));
        world.setERP(constraints.jointRecoveryRate() * seconds);
        try {
            for (ContactPair pair : pairs) {
                ContactRows.add(pair, constraints, solverBodies, scene.gravity);
            }
            for (OdeBody body : scene.awake) {
                for (OdeJoint joint : body.joints) {
                    if (joint.isVisitedFrom(body)) {
                        new JointConstraints(joint, constraints, solverBodies).add();
                    }
                }
            }
            solverBodies.load(scene.awake, seconds);
            // The solver shuffles its rows with one random source that all of ODE's worlds share.
            synchronized (OdeHelper.class) {
                OdeMath.dRandSetSeed(steps++ & Integer.MAX_VALUE);
                world.quickStep(seconds);
            }
        } finally {
            group.empty();
            solverBodies.releaseImmovable();
        }
    }
}
