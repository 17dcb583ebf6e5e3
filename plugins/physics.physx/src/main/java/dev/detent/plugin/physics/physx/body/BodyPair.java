package dev.detent.plugin.physics.physx.body;

/** Two bodies, the one with the lower index first. */
public record BodyPair(PhysxBody low, PhysxBody high) {
    public static BodyPair of(PhysxBody one, PhysxBody other) {
        return one.id.index() < other.id.index() ? new BodyPair(one, other) : new BodyPair(other, one);
    }

    /** Whether both are solid and at least one is dynamic. */
    public boolean canCollide() {
        return !low.spec.isTrigger() && !high.spec.isTrigger() && (low.isDynamic() || high.isDynamic());
    }
}
