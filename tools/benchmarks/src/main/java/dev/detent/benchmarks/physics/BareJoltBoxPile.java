package dev.detent.benchmarks.physics;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EPhysicsUpdateError;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.plugin.physics.jolt.JoltBackend;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Simulates the pile on jolt-jni alone, on the calling thread. It has the solver's settings and the rounded edges of
 * Detent's backend, two layers, and no listener.
 */
final class BareJoltBoxPile implements BoxPileSimulation {
    private static final int STATIC = 0;
    private static final int MOVING = 1;

    private final PhysicsSystem system;
    private final TempAllocator scratch;
    private final JobSystem jobs;
    private final List<Body> boxes = new ArrayList<>();
    private final float[] poses;

    BareJoltBoxPile(BoxPileScene pit) {
        // Asking the backend loads the library.
        new JoltBackend().whyUnavailable().ifPresent(reason -> {
            throw new IllegalStateException(reason);
        });
        int contacts = 12 * pit.boxes();
        scratch = new TempAllocatorImpl(1024 * contacts + (4 << 20));
        jobs = new JobSystemSingleThreaded(2048);
        system = new PhysicsSystem();
        system.init(
                pit.boxes() + pit.scenery().size(),
                0,
                2 * contacts,
                contacts,
                new MapObj2Bp(2, 2).add(STATIC, STATIC).add(MOVING, MOVING),
                new ObjVsBpFilter(2, 2).disablePair(STATIC, STATIC),
                new ObjVsObjFilter(2).disablePair(STATIC, STATIC));
        PhysicsSettings settings = new PhysicsSettings();
        settings.setPenetrationSlop(0.004f);
        system.setPhysicsSettings(settings);

        BodyInterface bodies = system.getBodyInterfaceNoLock();
        for (BoxPileScene.StaticBox wall : pit.scenery()) {
            Vector3fc size = wall.size();
            BoxShape slab = new BoxShape(new Vec3(size.x() / 2, size.y() / 2, size.z() / 2), size.length() / 4000);
            bodies.createAndAddBody(
                    body(slab, wall.centre(), new Quaternionf(), EMotionType.Static, STATIC), EActivation.DontActivate);
        }
        BoxShape cube = new BoxShape(new Vec3(0.5f, 0.5f, 0.5f), 0.02f);
        cube.setDensity(1);
        pit.forEachBox((position, rotation) -> {
            Body box = bodies.createBody(body(cube, position, rotation, EMotionType.Dynamic, MOVING));
            bodies.addBody(box, EActivation.Activate);
            boxes.add(box);
        });
        system.optimizeBroadPhase();
        poses = new float[7 * boxes.size()];
    }

    @Override
    public void frame() {
        if (system.update(1f / WorkloadRunner.HERTZ, 1, scratch, jobs) != EPhysicsUpdateError.None) {
            throw new IllegalStateException("Jolt has run out of room for contacts.");
        }
        for (int i = 0; i < boxes.size(); i++) {
            // A cube's centre of mass is its origin, and is quicker to read.
            RVec3 position = boxes.get(i).getCenterOfMassPosition();
            Quat rotation = boxes.get(i).getRotation();
            poses[7 * i] = position.x();
            poses[7 * i + 1] = position.y();
            poses[7 * i + 2] = position.z();
            poses[7 * i + 3] = rotation.getX();
            poses[7 * i + 4] = rotation.getY();
            poses[7 * i + 5] = rotation.getZ();
            poses[7 * i + 6] = rotation.getW();
        }
    }

    @Override
    public double meanHeight() {
        return BoxPileSimulation.meanHeight(poses);
    }

    private static BodyCreationSettings body(
            BoxShape shape, Vector3fc at, Quaternionfc turn, EMotionType motion, int layer) {
        return new BodyCreationSettings(
                        shape,
                        new RVec3(at.x(), at.y(), at.z()),
                        new Quat(turn.x(), turn.y(), turn.z(), turn.w()),
                        motion,
                        layer)
                .setFriction(0.5f)
                .setLinearDamping(0)
                .setAngularDamping(0)
                .setAllowSleeping(false);
    }
}
