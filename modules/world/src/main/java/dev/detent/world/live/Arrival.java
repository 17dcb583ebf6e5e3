package dev.detent.world.live;

import dev.detent.plugin.Data;
import dev.detent.world.cast.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Brings a batch of actors to life in steps: all are created, then all are linked, then all begin. */
final class Arrival {
    private final Map<String, LiveActor> actors;
    private final Links links;
    private final List<LiveActor> arrived = new ArrayList<>();

    Arrival(Map<String, LiveActor> actors, Links links) {
        this.actors = actors;
        this.links = links;
    }

    List<LiveActor> arrived() {
        return arrived;
    }

    void create(LiveLevel level, List<Role> roles) {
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
            List<String> names = role.componentNames();
            for (int i = 0; i < names.size(); i++) {
                Attachment attachment =
                        new Attachment(actor, role.spec().components().get(i), names.get(i));
                actor.attachments().add(attachment);
                attachment.create();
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
