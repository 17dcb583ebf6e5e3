package {{package}};

import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Finds where spheres touch other bodies. */
final class Collisions {
    /** Bodies this near count as touching, so that a resting contact does not come and go. */
    private static final float MARGIN = 0.01f;

    private Collisions() {}

    static List<Contact> among(List<RigidBody> bodies) {
        List<Contact> contacts = new ArrayList<>();
        for (RigidBody ball : bodies.stream().filter(RigidBody::isDynamic).toList()) {
            for (RigidBody other : bodies) {
                boolean seenAlready = other.isDynamic() && other.id.index() <= ball.id.index();
                if (!seenAlready && ball.spec.meets(other.spec)) {
                    Vector3f normal = ball.position.sub(other.position, new Vector3f());
                    float distance = other.spec.shape() instanceof Shape.Box box
                            ? fromBox(box, other, normal)
                            : normalize(normal) - other.radius();
                    float gap = distance - ball.radius();
                    if (gap < MARGIN) {
                        contacts.add(new Contact(ball, other, normal, gap));
                    }
                }
            }
        }
        return contacts;
    }

    /** Turns an offset from a box's centre into the normal there, and returns the signed distance from its surface. */
    private static float fromBox(Shape.Box box, RigidBody body, Vector3f offset) {
        Vector3f half = new Vector3f(box.x(), box.y(), box.z()).div(2);
        body.rotation.transformInverse(offset);
        Vector3f room = half.sub(offset.absolute(new Vector3f()), new Vector3f());
        int axis = room.x <= room.y && room.x <= room.z ? 0 : room.y <= room.z ? 1 : 2;
        float distance;
        if (room.get(axis) >= 0) {
            // From inside, the way out is through the nearest face.
            float side = Math.copySign(1, offset.get(axis));
            offset.zero().setComponent(axis, side);
            distance = -room.get(axis);
        } else {
            Vector3f nearest = half.negate(new Vector3f()).max(offset).min(half);
            distance = normalize(offset.sub(nearest));
        }
        offset.rotate(body.rotation);
        return distance;
    }

    /** Returns the length that the vector had. One without a direction is made to point up. */
    private static float normalize(Vector3f vector) {
        float length = vector.length();
        if (length > 1e-9f) {
            vector.div(length);
        } else {
            vector.set(0, 1, 0);
        }
        return length;
    }
}
