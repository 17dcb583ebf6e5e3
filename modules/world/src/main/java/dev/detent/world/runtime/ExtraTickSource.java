package dev.detent.world.runtime;

/** A further tick function that a component has registered through its context. */
record ExtraTickSource(ComponentSlot slot, String suffix) implements ActorTickSource {
    @Override
    public GameActor actor() {
        return slot.actor();
    }

    @Override
    public String tickName() {
        return slot.childName(suffix);
    }

    @Override
    public String nameInComponent() {
        return suffix.isEmpty() ? "function" : suffix;
    }

    @Override
    public String tickOwner() {
        return slot.tickOwner();
    }
}
