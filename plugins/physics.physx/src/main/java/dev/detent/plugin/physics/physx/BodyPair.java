package dev.detent.plugin.physics.physx;

/** Two bodies, the one with the lower index first. */
record BodyPair(PhysxBody low, PhysxBody high) {
    static BodyPair of(PhysxBody one, PhysxBody other) {
        return one.id.index() < other.id.index() ? new BodyPair(one, other) : new BodyPair(other, one);
    }

    /** Whether PhysX would push them apart, if nothing forbade it. */
    boolean canCollide() {
        return !hasTrigger() && (low.isDynamic() || high.isDynamic());
    }

    boolean hasTrigger() {
        return low.spec.isTrigger() || high.spec.isTrigger();
    }
}
