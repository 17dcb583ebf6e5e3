package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Joint;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.SimulatedLinks;
import dev.detent.physics.validation.SavedValues;
import dev.detent.plugin.Location;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A joint or an ignored pair. It is in the simulation while gameplay wants it and its bodies are there, so it leaves
 * and returns with a body whose level is hidden. For the game thread.
 */
abstract class BodyLink implements StateReference {
    /** This order does not depend on the order of ticks, unless two tick functions join the same pair. */
    static final Comparator<BodyLink> BY_ACTOR_NAMES = Comparator.<BodyLink, String>comparing(
                    link -> link.first.actor.name())
            .thenComparing(link -> link.second == null ? "" : link.second.actor.name())
            .thenComparing(link -> link instanceof Joint);

    final BodyComponent first;

    /** Null for a joint to the world. */
    final @Nullable BodyComponent second;

    boolean queued;
    private boolean wanted = true;
    boolean inSimulation;

    BodyLink(BodyComponent first, @Nullable BodyComponent second) {
        this.first = first;
        this.second = second;
    }

    abstract void addTo(SimulatedLinks links, SimulatedBody firstBody, @Nullable SimulatedBody secondBody);

    /** The capabilities that a backend needs for it. */
    abstract Set<PhysicsCapability> needs();

    /** Whether a backend may be given it, with its bodies' present motions. */
    boolean canAct() {
        return true;
    }

    /** Hands over a change that was made while it was in the simulation. */
    void update(SimulatedLinks links) {}

    /** Called while its bodies are still in the simulation. */
    abstract void removeFrom(SimulatedLinks links);

    /** Lists what is particular to its kind. */
    void visitState(StateVisitor visitor) {}

    @Override
    public final String stateName() {
        return (this instanceof Joint ? "joint of " : "ignored pair of ") + first.actor.name() + " and "
                + (second == null ? "the world" : second.actor.name());
    }

    /** Of its two bodies, the first lists it. */
    final void visitStateIfFirst(BodyState body, StateVisitor visitor) {
        if (body == first) {
            visitor.enter(this instanceof Joint ? "joint" : "ignores");
            visitor.reference("other", second);
            visitor.flag("wanted", wanted);
            visitState(visitor);
            visitor.leave();
        }
    }

    /** Adds a newly made link to its bodies and to the queue. */
    final void register() {
        attachTo(first);
        if (second != null) {
            attachTo(second);
        }
        first.queue.addLink(this);
    }

    final boolean isWanted() {
        return wanted && first.exists() && (second == null || second.exists());
    }

    final void setWanted(boolean on) {
        wanted = on;
        first.queue.addLink(this);
    }

    final void flush(SimulatedLinks links) {
        try {
            if (!isWanted()) {
                leave(links);
            } else if (inSimulation) {
                update(links);
            } else if (first.simulated != null && (second == null || second.simulated != null) && canAct()) {
                enter(links);
            }
        } catch (RuntimeException e) {
            first.queue.errors.throwLater(
                    first.actor,
                    null,
                    "The physics backend refused a joint or an ignored pair of " + first.describe(),
                    e);
        }
    }

    /** Enters the simulation, in which its bodies are. */
    final void enter(SimulatedLinks links) {
        addTo(links, requireNonNull(first.simulated), second == null ? null : second.simulated);
        inSimulation = true;
    }

    final void saveLink(SaveWriter out) {
        out.object("first", first);
        out.object("second", second);
        out.flag("wanted", wanted);
    }

    final void loadLink(SaveReader in) {
        SavedValues.require(in, first != second, "a body is linked to itself");
        wanted = in.flag("wanted");
    }

    /** Drops one that a factory has made during a load, in favour of the saved ones. */
    final void discard() {
        wanted = false;
    }

    final boolean holds(BodyState body) {
        return body == first || body == second;
    }

    final boolean isListedByItsBodies() {
        return first.links.contains(this) && (second == null || second.links.contains(this));
    }

    /** Checks a link that a save lists as being in the simulation. */
    final void requireCanEnter(SaveReader in) {
        boolean bodiesAreThere = first.simulated != null && (second == null || second.simulated != null);
        SavedValues.require(
                in,
                !inSimulation && bodiesAreThere && isListedByItsBodies(),
                "a joint or an ignored pair is misplaced");
        needs().forEach(need -> first.requireCapability(need, Location.nowhere()));
    }

    /** Leaves the simulation. Unless it is still wanted, its bodies forget it too. */
    final void leave(SimulatedLinks links) {
        if (inSimulation) {
            inSimulation = false;
            removeFrom(links);
        }
        if (!isWanted()) {
            detachFrom(first);
            if (second != null) {
                detachFrom(second);
            }
        }
    }

    /** Most bodies have no links, and share one immutable empty set. */
    private void attachTo(BodyState body) {
        if (body.links.isEmpty()) {
            body.links = new LinkedHashSet<>();
        }
        body.links.add(this);
    }

    private void detachFrom(BodyState body) {
        if (!body.links.isEmpty()) {
            body.links.remove(this);
        }
    }
}
