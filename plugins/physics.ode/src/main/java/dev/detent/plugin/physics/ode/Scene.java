package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.ode.geometry.ColliderFactory;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** All that an open simulation holds, and the order of a step. */
final class Scene {
    final HandleTable<OdeBody> bodies = new HandleTable<>();
    final HandleTable<OdeJoint> links = new HandleTable<>();
    final ColliderFactory colliders = new ColliderFactory();
    final OdeScene scene = new OdeScene();
    final ContactPairFinder pairs = new ContactPairFinder(scene);
    final KinematicTargets kinematicTargets = new KinematicTargets(scene);
    final OdeQueries queries = new OdeQueries(scene);
    final OdeSolver solver;

    /** The far side of joints to the world. It is in no tree, so nothing meets it. */
    private final OdeBody world;

    Scene(int iterations) {
        solver = new OdeSolver(scene, iterations);
        BodySpec spec = BodySpec.of(new Shape.Sphere(1)).withMotion(Motion.STATIC);
        world = new OdeBody(new BodyId(-1, 0), spec, colliders.of(spec.shape()));
    }

    OdeJoint.AnchorFrame resolve(JointEnd end) {
        BodyId id = end.body();
        OdeBody body = id == null ? world : bodies.get(id);
        return new OdeJoint.AnchorFrame(
                body, new Vector3d(end.position()), new Quaterniond(end.rotation()).normalize());
    }

    void wakeEnds(OdeJoint joint) {
        scene.wake(joint.first.body());
        scene.wake(joint.second.body());
    }

    void step(double seconds, StepReport report) {
        kinematicTargets.setVelocities(seconds);
        solver.solve(pairs.find(seconds), seconds);
        List<JointProjection> projections = projections();
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        for (OdeBody body : scene.awake) {
            solver.solverBodies.readResult(body, position, rotation);
            if (body.spec.hasContinuousCollision() && !body.spec.isTrigger()) {
                queries.stopAtScenery(body, position);
            }
            if (body.spin.length() * seconds > OdeSolver.FAST_TURN) {
                queries.keepCentreOut(body, position, rotation);
            }
            body.setPose(position, rotation);
            scene.updateBounds(body);
        }
        kinematicTargets.moveToTargets();
        projections.forEach(projection -> projection.apply(seconds));
        kinematicTargets.stopAndClear();
        scene.touches.takeChanged().forEach(pair -> pair.report(pair.touching, report));
        reportMoves(report);
        scene.updateSleep(seconds, solver.solverBodies::release);
    }

    private List<JointProjection> projections() {
        List<JointProjection> projections = new ArrayList<>();
        for (OdeBody body : scene.awake) {
            for (OdeJoint joint : body.joints) {
                if (joint.isVisitedFrom(body) && JointProjection.appliesTo(joint.spec)) {
                    projections.add(new JointProjection(joint, scene, queries));
                }
            }
        }
        return projections;
    }

    private void reportMoves(StepReport report) {
        Vector3f position = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        Vector3f velocity = new Vector3f();
        Vector3f spin = new Vector3f();
        for (OdeBody body : scene.awake) {
            report.moved(
                    body.id,
                    position.set(body.position),
                    rotation.set(body.rotation),
                    velocity.set(body.velocity),
                    spin.set(body.spin));
        }
    }
}
