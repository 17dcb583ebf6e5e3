package dev.detent.animation.component;

import dev.detent.animation.Animator;
import dev.detent.animation.definition.AnimationEntry;
import dev.detent.animation.definition.AnimationSet;
import dev.detent.assets.pose.ModelFileSource;
import dev.detent.plugin.Data;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.ActorOutline;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import org.jspecify.annotations.Nullable;

/** Makes the components of one {@code animation} entry. */
@Rewound(false)
public final class AnimationFactory implements ComponentFactory {
    /** A high priority puts it before the start of physics with no edge, so a scene can move it to a later group. */
    public static final TickSpec TICK =
            TickSpec.in(TickGroup.START_PHYSICS).highPriority().memberOf(Animator.SET);

    private final AnimationServices services;
    private final AnimationEntry entry;

    /** Most entries serve one model, and finding a set asks the file system. */
    private Data lastModelFile = Data.absent();

    private @Nullable AnimationSet lastSet;

    public AnimationFactory(AnimationServices services, Data entry) {
        this.services = services;
        this.entry = AnimationEntry.read(entry);
    }

    @Override
    public Component create(ComponentContext context) {
        AnimationComponent component = new AnimationComponent(this, context.actor());
        context.onDestroyed(component::markStopped);
        return component;
    }

    @Override
    public void check(ActorOutline actor) {
        if (services.creates(actor)) {
            setFor(AnimationServices.modelFile(actor.factories(ModelFileSource.class)), actor.name());
        }
    }

    public AnimationEntry entry() {
        return entry;
    }

    AnimationServices services() {
        return services;
    }

    @SuppressWarnings("ReferenceEquality") // Equal texts in two scene files can name different models.
    AnimationSet setFor(Data modelFile, String actor) {
        if (!modelFile.isPresent()) {
            throw entry.data().error("actor " + Data.of(actor) + " has an animation, but no mesh with a \"file\"");
        }
        if (lastSet == null || modelFile != lastModelFile) {
            lastSet = services.sets().setFor(entry, modelFile);
            lastModelFile = modelFile;
        }
        return lastSet;
    }
}
