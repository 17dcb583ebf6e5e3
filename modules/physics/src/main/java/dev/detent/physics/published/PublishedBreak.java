package dev.detent.physics.published;

import dev.detent.physics.Body;
import dev.detent.physics.Joint;
import dev.detent.physics.JointBreak;
import dev.detent.physics.JointListener;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The breaking of a joint as its listeners see it, and the code that calls them. */
public record PublishedBreak(Joint joint, Body body, Optional<Body> other, float force, float torque)
        implements JointBreak, Stateful {
    public static SavedType<PublishedBreak> savedType() {
        return SavedType.of(
                "physics.break",
                PublishedBreak.class,
                (out, event) -> {
                    out.object("joint", event.joint);
                    out.object("body", event.body);
                    out.object("other", event.other.orElse(null));
                    out.number("force", event.force);
                    out.number("torque", event.torque);
                },
                in -> new PublishedBreak(
                        in.object("joint", Joint.class),
                        in.object("body", Body.class),
                        Optional.ofNullable(in.objectOrNull("other", Body.class)),
                        in.anyFloat("force"),
                        in.anyFloat("torque")));
    }

    /**
     * Calls the components of the first body's actor, those of the second's, and then the listeners that were added to
     * the joint. It skips any that an earlier one has removed, and calls none twice.
     */
    public void dispatch(List<JointListener> added, BodyErrors errors) {
        Set<JointListener> called = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Body side : other.isPresent() ? List.of(body, other.get()) : List.of(body)) {
            Actor actor = side.actor();
            for (Component component : actor.components()) {
                if (component instanceof JointListener listener
                        && actor.isAlive()
                        && actor.components().stream().anyMatch(each -> each == component)
                        && called.add(listener)) {
                    call(listener, actor, errors);
                }
            }
        }
        for (JointListener listener : List.copyOf(added)) {
            if (added.contains(listener) && called.add(listener)) {
                call(listener, body.actor(), errors);
            }
        }
    }

    @Override
    public void visitState(StateVisitor visitor) {
        visitor.value("body", body);
        visitor.value("other", other.orElse(null));
        visitor.number("force", force);
        visitor.number("torque", torque);
    }

    /** Also what {@code detent verify} calls the listeners. */
    @Override
    public String toString() {
        return "break of a joint of " + Data.of(body.actor().name());
    }

    private void call(JointListener listener, Actor actor, BodyErrors errors) {
        ListenerCall.run("joint", listener, actor, this, errors, () -> listener.jointBroke(this));
    }
}
