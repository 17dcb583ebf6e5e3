package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.Joint;
import dev.detent.physics.JointListener;
import dev.detent.physics.JointSpec;
import dev.detent.physics.command.BodyJoint;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Actor;
import dev.detent.world.ActorReferences;
import dev.detent.world.ComponentContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code joint} component. It makes the real joint when it begins, since only then do both bodies exist. */
@Rewound
final class SceneJoint implements Joint, Stateful {
    private final ComponentContext context;
    private final Data entry;
    private JointSpec spec;
    private @Nullable Joint joint;
    private boolean cancelled;
    private final List<JointListener> listeners = new ArrayList<>(0);

    SceneJoint(ComponentContext context, JointSpec spec, Data entry) {
        this.context = context;
        this.spec = spec;
        this.entry = entry;
        context.onDestroyed(() -> {
            if (context.actor().isAlive() && isAlive()) {
                destroy();
            }
        });
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public void begin() {
        if (cancelled) {
            return;
        }
        Actor actor = context.actor();
        Body own = actor.findComponent(Body.class)
                .orElseThrow(() -> entry.error("actor " + Data.of(actor.name()) + " has a joint, but no body"));
        Data to = entry.get("to");
        joint = BodyErrors.locatedAt(
                entry, () -> to.isPresent() ? own.join(spec, findOtherBody(to)) : own.joinToWorld(spec));
        BodyJoint.setFacade(joint, this, listeners);
    }

    @Override
    public Data save() {
        Data.ObjectBuilder state = Data.object().put("alive", Data.of(isAlive()));
        if (isBroken()) {
            state.put("broken", Data.of(true));
        }
        if (spec().motorTorque() > 0) {
            state.put("motor", Data.numbers(spec().motorSpeed(), spec().motorTorque()));
        }
        return state.build();
    }

    /** The joint itself is listed with its body. */
    @Override
    public void visitState(StateVisitor visitor) {
        visitor.flag("cancelled", cancelled);
        if (isBroken()) {
            visitor.flag("broken", true);
        }
    }

    @Override
    public JointSpec spec() {
        return joint == null ? spec : joint.spec();
    }

    @Override
    public float position() {
        return joint == null ? 0 : joint.position();
    }

    @Override
    public void setMotor(float speed, float maxTorque) {
        if (joint == null) {
            requireUncancelled();
            spec = spec.withMotor(speed, maxTorque);
        } else {
            joint.setMotor(speed, maxTorque);
        }
    }

    @Override
    public boolean isAlive() {
        return joint == null ? !cancelled : joint.isAlive();
    }

    @Override
    public boolean isBroken() {
        return joint != null && joint.isBroken();
    }

    @Override
    public void addListener(JointListener listener) {
        if (joint != null) {
            joint.addListener(listener);
        } else if (!listeners.contains(requireNonNull(listener, "listener"))) {
            listeners.add(listener);
        }
    }

    @Override
    public void removeListener(JointListener listener) {
        if (joint != null) {
            joint.removeListener(listener);
        } else {
            listeners.remove(listener);
        }
    }

    @Override
    public void destroy() {
        if (joint == null) {
            requireUncancelled();
            cancelled = true;
        } else {
            joint.destroy();
        }
    }

    private Body findOtherBody(Data to) {
        Data name = ActorReferences.resolve(to, context.actor());
        return ActorReferences.find(name, context.world())
                .findComponent(Body.class)
                .orElseThrow(() -> to.error("actor " + name + " has no body to join to"));
    }

    private void requireUncancelled() {
        if (cancelled) {
            throw new IllegalStateException("That joint of " + context.actor() + " is destroyed already.");
        }
    }
}
