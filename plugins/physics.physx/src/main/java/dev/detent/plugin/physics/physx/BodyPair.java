package dev.detent.plugin.physics.physx;

/** Two bodies, the one with the lower index first. */
record BodyPair(PhysxBody low, PhysxBody high) {
    static BodyPair of(PhysxBody one, PhysxBody other) {
        return one.id.index() < other.id.index() ? new BodyPair(one, other) : new BodyPair(other, one);
    }

    /** Whether both are solid and at least one is dynamic. */
    boolean canCollide() {
        return !low.spec.isTrigger() && !high.spec.isTrigger() && (low.isDynamic() || high.isDynamic());
    }
}
