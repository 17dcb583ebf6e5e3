package dev.detent.benchmarks.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.detent.benchmarks.harness.WorkloadRunner;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Minie, which is Bullet for jMonkeyEngine, with its default solver, one shared shape and no scene graph. */
final class MinieBoxPile implements BoxPileSimulation {
    private final PhysicsSpace space;
    private final List<PhysicsRigidBody> boxes = new ArrayList<>();
    private final Vector3f position = new Vector3f();
    private final Quaternion rotation = new Quaternion();
    private final float[] poses;

    MinieBoxPile(BoxPileScene pit) {
        Logger.getLogger("").setLevel(Level.WARNING);
        loadBullet();
        space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        // Static bodies need no new bounds in each step.
        space.setForceUpdateAllAabbs(false);
        for (BoxPileScene.StaticBox wall : pit.scenery()) {
            add(new BoxCollisionShape(convert(wall.size()).mult(0.5f)), 0, wall.centre(), new Quaternionf());
        }
        BoxCollisionShape cube = new BoxCollisionShape(0.5f);
        pit.forEachBox((at, turn) -> boxes.add(add(cube, 1, at, turn)));
        boxes.forEach(box -> box.setEnableSleep(false));
        poses = new float[7 * boxes.size()];
    }

    @Override
    public void frame() {
        space.update(1f / WorkloadRunner.HERTZ, 0);
        for (int i = 0; i < boxes.size(); i++) {
            boxes.get(i).getPhysicsLocation(position);
            boxes.get(i).getPhysicsRotation(rotation);
            poses[7 * i] = position.x;
            poses[7 * i + 1] = position.y;
            poses[7 * i + 2] = position.z;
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

    private PhysicsRigidBody add(BoxCollisionShape shape, float mass, Vector3fc at, Quaternionfc turn) {
        PhysicsRigidBody body = new PhysicsRigidBody(shape, mass);
        // Bullet multiplies the two frictions of a contact.
        body.setFriction((float) Math.sqrt(0.5));
        body.setPhysicsLocation(convert(at));
        body.setPhysicsRotation(new Quaternion(turn.x(), turn.y(), turn.z(), turn.w()));
        space.addCollisionObject(body);
        return body;
    }

    private static Vector3f convert(Vector3fc vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    /** jMonkeyEngine's own loader comes with its desktop module, which nothing else here needs. */
    private static void loadBullet() {
        try (InputStream library = PhysicsSpace.class.getResourceAsStream("/native/linux/x86_64/libbulletjme.so")) {
            Path file = Files.createTempFile("bulletjme", ".so");
            Files.copy(requireNonNull(library), file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
