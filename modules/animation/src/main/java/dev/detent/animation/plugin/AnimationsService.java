package dev.detent.animation.plugin;

import dev.detent.animation.AnimationSpec;
import dev.detent.animation.Animations;
import dev.detent.animation.component.AnimationComponent;
import dev.detent.animation.component.AnimationFactory;
import dev.detent.animation.component.AnimationServices;
import dev.detent.animation.component.SocketComponent;
import dev.detent.animation.component.SocketFactory;
import dev.detent.animation.component.SocketOffset;
import dev.detent.animation.definition.AnimationEntry;
import dev.detent.plugin.Data;
import dev.detent.world.Actor;
import dev.detent.world.ComponentSpec;
import dev.detent.world.KeepPose;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** The {@link Animations} service. */
record AnimationsService(AnimationServices services, String pluginId) implements Animations {
    @Override
    public ComponentSpec animation(AnimationSpec spec) {
        services.control().requireGameThread("Animations.animation");
        Data entry = spec.entry().allowKeys("an animation made in code", AnimationEntry.KEYS);
        return ComponentSpec.of("animation", AnimationComponent.class, new AnimationFactory(services, entry))
                .ownedBy(pluginId)
                .ticking(AnimationFactory.TICK);
    }

    @Override
    public ComponentSpec socket(String node) {
        services.control().requireGameThread("Animations.socket");
        return specOf(new SocketFactory(services, Data.of(node), null));
    }

    @Override
    public void attach(Actor child, Actor parent, String node, Vector3fc position, Quaternionfc rotation) {
        services.control().requireGameThread("Animations.attach");
        SocketFactory socket = new SocketFactory(services, Data.of(node), new SocketOffset(position, rotation));
        socket.check(parent);
        if (child.isAlive()) {
            child.attachTo(parent, KeepPose.WORLD);
            removeSocket(child);
            child.addComponent(specOf(socket));
        }
    }

    @Override
    public void detach(Actor child) {
        services.control().requireGameThread("Animations.detach");
        if (child.isAlive()) {
            removeSocket(child);
            child.detach(KeepPose.WORLD);
        }
    }

    private ComponentSpec specOf(SocketFactory factory) {
        return ComponentSpec.of("socket", SocketComponent.class, factory).ownedBy(pluginId);
    }

    private static void removeSocket(Actor child) {
        child.findComponent(SocketComponent.class).ifPresent(child::removeComponent);
    }
}
