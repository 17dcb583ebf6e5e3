package dev.detent.world.live;

import dev.detent.plugin.Data;
import dev.detent.tick.TickHandle;
import dev.detent.world.cast.Role;
import dev.detent.world.cast.Scheduling;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns components' prerequisites by name into edges. A reference stays open while its component lives, so the edge
 * comes back when the level of its target is loaded again.
 */
final class Links {
    private final Map<String, LiveActor> actors;
    private final Map<String, Set<Link>> byTarget = new HashMap<>();

    Links(Map<String, LiveActor> actors) {
        this.actors = actors;
    }

    /** Adds the edges into and out of a component's function, whose batch of actors has registered its ticks. */
    void connect(Attachment attachment) {
        TickHandle handle = attachment.tickHandleOrNull();
        if (handle == null) {
            return;
        }
        if (!byTarget.isEmpty()) {
            for (Link link : byTarget.getOrDefault(handle.name(), Set.of())) {
                Scheduling.link(link.dependent(), handle, link.reference());
            }
        }
        for (Data reference : attachment.spec().prerequisites()) {
            String target = Role.resolve(attachment.actor().name(), reference);
            byTarget.computeIfAbsent(target, name -> new LinkedHashSet<>()).add(new Link(handle, reference));
            TickHandle prerequisite = find(target);
            if (prerequisite != null) {
                Scheduling.link(handle, prerequisite, reference);
            }
        }
    }

    void disconnect(Attachment attachment) {
        TickHandle handle = attachment.tickHandleOrNull();
        if (handle == null) {
            return;
        }
        for (Data reference : attachment.spec().prerequisites()) {
            byTarget.computeIfPresent(Role.resolve(attachment.actor().name(), reference), (name, links) -> {
                links.remove(new Link(handle, reference));
                return links.isEmpty() ? null : links;
            });
        }
    }

    private @Nullable TickHandle find(String function) {
        int slash = function.lastIndexOf('/');
        LiveActor actor = actors.get(function.substring(0, slash));
        if (actor != null) {
            for (Attachment attachment : actor.attachments()) {
                if (attachment.name().equals(function.substring(slash + 1))) {
                    return attachment.tickHandleOrNull();
                }
            }
        }
        return null;
    }

    private record Link(TickHandle dependent, Data reference) {}
}
