package dev.detent.plugin.physics.physx.seam;

import dev.detent.plugin.physics.physx.body.NativeMemory;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import physx.common.PxQuat;
import physx.common.PxVec3;
import physx.physics.PxActor;
import physx.physics.PxShape;

/**
 * Reads and changes PhysX's {@code PxContactModifyPair}, the contacts of two shapes before they reach the solver.
 *
 * <p>The binding has no class for it, so this reads its fields by their offsets, through {@link NativeMemory}.
 */
final class ContactModifyPair {
    static final int SIZE = 104;

    // In a pair: two actors, two shapes, two transforms, and the count and the address of the contacts.
    private static final int SHAPES = 16;
    private static final int TRANSFORMS = 32;
    private static final int TRANSFORM_SIZE = 28;
    private static final int POSITION_IN_TRANSFORM = 16;
    private static final int COUNT = 88;
    private static final int CONTACTS = 96;

    // In a contact, which starts with its point.
    private static final int SEPARATION = 12;
    private static final int MAX_IMPULSE = 28;
    private static final int NORMAL = 32;
    private static final int CONTACT_SIZE = 64;

    // Room for one patch for each contact comes before the contacts. The flags of the first hold for all.
    private static final int PATCH_SIZE = 64;
    private static final int NORMAL_IN_PATCH = 16;
    private static final int RANGE_IN_PATCH = 44;
    private static final int FLAGS_IN_PATCH = 48;
    private static final int HAS_FACE_INDICES = 1;
    private static final int HAS_MAX_IMPULSE = 32;

    private long pair;
    private long contacts;
    private int count;

    /** Points this at a pair, for {@link #actor}, {@link #shape} and its pose. */
    void setAddress(long address) {
        pair = address;
    }

    /** Prepares for the calls on single contacts, and returns how many there are. */
    int loadContacts() {
        count = NativeMemory.readInt(pair + COUNT);
        contacts = NativeMemory.readLong(pair + CONTACTS);
        return count;
    }

    PxActor actor(int side) {
        return PxActor.wrapPointer(NativeMemory.readLong(pair + (long) side * Long.BYTES));
    }

    PxShape shape(int side) {
        return PxShape.wrapPointer(shapeAddress(side));
    }

    long shapeAddress(int side) {
        return NativeMemory.readLong(pair + SHAPES + (long) side * Long.BYTES);
    }

    Vector3d position(int side, Vector3d dest) {
        return readVector(transform(side) + POSITION_IN_TRANSFORM, dest);
    }

    Quaternionf rotation(int side, Quaternionf dest) {
        return NativeMemory.read(PxQuat.wrapPointer(transform(side)), dest);
    }

    /** How many contacts a patch has. They follow those of the patch before it, and share its normal. */
    int patchSize(int patch) {
        return (NativeMemory.readInt(patch(patch) + RANGE_IN_PATCH) >>> Short.SIZE) & 0xff;
    }

    /** A contact's point. It lies on one of the two shapes; which one depends on their kinds. */
    Vector3d point(int index, Vector3d dest) {
        return readVector(contact(index), dest);
    }

    Vector3d normal(int patch, Vector3d dest) {
        return readVector(patch(patch) + NORMAL_IN_PATCH, dest);
    }

    float separation(int index) {
        return PxVec3.wrapPointer(contact(index) + SEPARATION).getX();
    }

    /** The triangle of the cooked mesh that a contact is with, or -1 if PhysX does not say. */
    int triangle(int index) {
        // The contacts are followed by a force for each, and then by the indices.
        return (NativeMemory.readInt(flags()) & HAS_FACE_INDICES) == 0
                ? -1
                : NativeMemory.readInt(contact(count) + (long) (count + index) * Integer.BYTES);
    }

    /**
     * Sets the normal of a whole patch, whose first contact is also given. PhysX could split a patch whose contacts
     * have different normals, but it leaves the new patch partly unset, which ends in NaN.
     */
    void setNormal(int patch, int first, Vector3dc normal) {
        writeVector(patch(patch) + NORMAL_IN_PATCH, normal);
        // Continuous collision has one contact, and reads this copy.
        writeVector(contact(first) + NORMAL, normal);
    }

    void setPoint(int index, Vector3dc point) {
        writeVector(contact(index), point);
    }

    void setSeparation(int index, double separation) {
        PxVec3.wrapPointer(contact(index) + SEPARATION).setX((float) separation);
    }

    void ignore(int index) {
        PxVec3.wrapPointer(contact(index) + MAX_IMPULSE).setX(0);
        NativeMemory.writeInt(flags(), NativeMemory.readInt(flags()) | HAS_MAX_IMPULSE);
    }

    private long transform(int side) {
        return pair + TRANSFORMS + (long) side * TRANSFORM_SIZE;
    }

    private long contact(int index) {
        return contacts + (long) index * CONTACT_SIZE;
    }

    private long patch(int index) {
        return contacts - (long) (count - index) * PATCH_SIZE;
    }

    private long flags() {
        return patch(0) + FLAGS_IN_PATCH;
    }

    private static Vector3d readVector(long address, Vector3d dest) {
        return NativeMemory.read(PxVec3.wrapPointer(address), dest);
    }

    private static void writeVector(long address, Vector3dc value) {
        NativeMemory.write(value, PxVec3.wrapPointer(address));
    }
}
