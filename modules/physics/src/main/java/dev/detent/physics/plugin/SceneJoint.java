package dev.detent.physics.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.Joint;
import dev.detent.physics.JointListener;
import dev.detent.physics.JointSpec;
import dev.detent.physics.command.BodyJoint;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.Data;
import dev.detent.tick.api.state.FactoryCallbacks;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Actor;
import dev.detent.world.ActorReferences;
import dev.detent.world.ComponentContext;
import dev.detent.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code joint} component. It makes the real joint when it begins, since only then do both bodies exist. */
@Rewound
final class SceneJoint implements Joint, Stateful, SelfSaving {
    private final Actor actor;

    /** Null in one that had ended before it was loaded. */
    private final @Nullable World world;

    private final Data entry;
    private JointSpec spec;
    private @Nullable Joint joint;
    private boolean cancelled;
    private final List<JointListener> listeners = new ArrayList<>(0);

    private SceneJoint(Actor actor, @Nullable World world, JointSpec spec, Data entry) {
        this.actor = actor;
        this.world = world;
        this.spec = spec;
        this.entry = entry;
    }

    SceneJoint(ComponentContext context, JointSpec spec, Data entry) {
        this(context.actor(), context.world(), spec, entry);
        context.onDestroyed(() -> {
            if (actor.isAlive() && isAlive()) {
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

    @Override
    public void saveState(SaveWriter out) {
        out.object("joint", joint);
        out.flag("cancelled", cancelled);
        if (joint == null) {
            out.object("spec", spec);
            out.objects("listeners", listeners);
        }
    }

    @Override
    public void loadState(SaveReader in) {
        joint = in.objectOrNull("joint", BodyJoint.class);
        cancelled = in.flag("cancelled");
        listeners.clear();
        if (joint == null) {
            spec = in.object("spec", JointSpec.class);
            listeners.addAll(in.objects("listeners", JointListener.class));
        } else {
            BodyJoint.setFacade(joint, this, listeners);
        }
    }

    /** The type of one that has ended, which no factory makes. */
    static SavedType<SceneJoint> endedType() {
        return SavedType.of(
                "physics.endedJoint",
                SceneJoint.class,
                (out, ended) -> {
                    out.object("actor", ended.actor);
                    ended.saveState(out);
                },
                in -> new SceneJoint(
                        in.object("actor", Actor.class), null, JointSpec.of(JointSpec.Kind.FIXED), Data.absent()),
                (in, ended) -> ended.loadState(in));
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
            ((FactoryCallbacks) actor).noteListener(listener);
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
        Data name = ActorReferences.resolve(to, actor);
        return ActorReferences.find(name, requireNonNull(world))
                .findComponent(Body.class)
                .orElseThrow(() -> to.error("actor " + name + " has no body to join to"));
    }

    private void requireUncancelled() {
        if (cancelled) {
            throw new IllegalStateException("That joint of " + actor + " is destroyed already.");
        }
    }
}
