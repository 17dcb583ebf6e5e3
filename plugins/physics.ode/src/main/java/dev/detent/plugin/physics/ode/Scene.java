package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.ode.geometry.Colliders;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** All that an open simulation holds, and the order of a step. */
final class Scene {
    final HandleTable<Body> bodies = new HandleTable<>();
    final HandleTable<Link> links = new HandleTable<>();
    final Colliders colliders = new Colliders();
    final Space space = new Space();
    final PairFinder pairs = new PairFinder(space);
    final Travellers travellers = new Travellers(space);
    final Queries queries = new Queries(space);
    final Solver solver;

    /** The far side of joints to the world. It is in no tree, so nothing meets it. */
    private final Body world;

    Scene(int iterations) {
        solver = new Solver(space, iterations);
        BodySpec spec = BodySpec.of(new Shape.Sphere(1)).withMotion(Motion.STATIC);
        world = new Body(new BodyId(-1, 0), spec, colliders.of(spec.shape()));
    }

    Link.End resolve(JointEnd end) {
        BodyId id = end.body();
        Body body = id == null ? world : bodies.get(id);
        return new Link.End(body, new Vector3d(end.position()), new Quaterniond(end.rotation()).normalize());
    }

    void wakeEnds(Link link) {
        space.wake(link.first.body());
        space.wake(link.second.body());
    }

    void step(double seconds, StepReport report) {
        travellers.depart(seconds);
        solver.solve(pairs.find(seconds), seconds);
        List<JointProjection> projections = projections();
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        for (Body body : space.awake) {
            solver.proxies.unload(body, position, rotation);
            if (body.spec.hasContinuousCollision() && !body.spec.isTrigger()) {
                queries.stopAtScenery(body, position);
            }
            if (body.spin.length() * seconds > Solver.FAST_TURN) {
                queries.keepCentreOut(body, position, rotation);
            }
            body.place(position, rotation);
            space.refit(body);
        }
        travellers.arrive();
        projections.forEach(projection -> projection.apply(seconds));
        travellers.stop();
        pairs.report(report);
        reportMoves(report);
        space.settle(seconds, solver.proxies::release);
    }

    private List<JointProjection> projections() {
        List<JointProjection> projections = new ArrayList<>();
        for (Body body : space.awake) {
            for (Link link : body.links) {
                if (link.isLedBy(body) && JointProjection.appliesTo(link.spec)) {
                    projections.add(new JointProjection(link, space, queries));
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
        for (Body body : space.awake) {
            report.moved(
                    body.id,
                    position.set(body.position),
                    rotation.set(body.rotation),
                    velocity.set(body.velocity),
                    spin.set(body.spin));
        }
    }
}
