package dev.detent.world.live;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;
import dev.detent.world.cast.Role;
import dev.detent.world.source.ComponentSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Brings a batch of actors to life in steps: all are created, then all are linked, then all begin. */
final class Arrival {
    private final Map<String, LiveActor> actors;
    private final Links links;
    private final ComponentSource source;
    private final List<LiveActor> arrived = new ArrayList<>();

    Arrival(Map<String, LiveActor> actors, Links links, ComponentSource source) {
        this.source = source;
        this.actors = actors;
        this.links = links;
    }

    List<LiveActor> arrived() {
        return arrived;
    }

    /** The roles are {@code listed} if they are the level's own, and not a spawn's. */
    void create(LiveLevel level, List<Role> roles, boolean listed) {
        for (Role role : roles) {
            if (actors.containsKey(role.name())) {
                throw role.spec().name().error("an actor named " + Data.of(role.name()) + " exists already");
            }
            LiveActor parent =
                    role.parent().isPresent() ? actors.get(role.parent().asString()) : null;
            if (parent == null && role.parent().isPresent()) {
                // A factory destroyed the parent, which takes its children with it.
                continue;
            }
            LiveActor actor = new LiveActor(role.name(), level, parent);
            actors.put(role.name(), actor);
            arrived.add(actor);
            actor.setUp(role.spec());
            long salt = level.world().randomStreams().saltFor(role.name(), listed);
            List<String> names = role.componentNames();
            for (int i = 0; i < names.size(); i++) {
                ComponentSpec spec = source.latest(role.spec().components().get(i));
                Attachment attachment = new Attachment(actor, spec, names.get(i), salt);
                actor.attachments().add(attachment);
                // While its plugin is being reloaded, it stays vacant for the new version to fill.
                if (!source.isOutdated(spec)) {
                    attachment.create();
                }
            }
        }
    }

    void begin() {
        forEachLiving(Attachment::registerTick);
        forEachLiving(links::connect);
        forEachLiving(Attachment::begin);
        arrived.forEach(LiveActor::showToAnyThread);
    }

    private void forEachLiving(Consumer<Attachment> step) {
        for (LiveActor actor : arrived) {
            if (!actor.isDead()) {
                actor.attachments().forEach(step);
            }
        }
    }
}
