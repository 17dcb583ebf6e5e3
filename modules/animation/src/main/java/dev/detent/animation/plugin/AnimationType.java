package dev.detent.animation.plugin;

import dev.detent.animation.component.AnimationComponent;
import dev.detent.animation.component.AnimationFactory;
import dev.detent.animation.component.AnimationServices;
import dev.detent.animation.definition.AnimationEntry;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import dev.detent.world.source.ReplaceableComponentType;

/** The component type {@code animation}. */
public final class AnimationType extends SimpleComponentType implements ReplaceableComponentType {
    public AnimationType() {
        super("animation", AnimationComponent.class, AnimationEntry.KEYS.toArray(String[]::new));
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        return new AnimationFactory(definition.service(AnimationServices.class), definition.data());
    }

    @Override
    public TickSpec defaultTick() {
        return AnimationFactory.TICK;
    }
}
