package dev.detent.physics.command;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.BodySpec;
import dev.detent.physics.HeightField;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.SpecHash;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link BodyState} to a save, and reads it back. Its factory gives the spec, so a save has only what gameplay
 * has changed of that. The state of the step is written with the rest of the simulation.
 */
final class SavedBody {
    private SavedBody() {}

    static void write(SaveWriter out, BodyState body) {
        writeSpec(out, body);
        SavedValues.writeFlag(out, "queued", body.queued);
        SavedValues.writeFlag(out, "placementQueued", body.placementQueued);
        SavedValues.writeFlag(out, "levelChanged", body.exists() && body.queue.hasLevelChanged(body));
        SavedValues.writeFlag(out, "teleported", body.teleported);
        SavedValues.writeFlag(out, "velocitySet", body.velocitySet);
        SavedValues.writeFlag(out, "angularVelocitySet", body.angularVelocitySet);
        SavedValues.writeFlag(out, "contactsWanted", body.contactsWanted);
        SavedValues.writeUnlessZero(out, "velocity", body.velocity.x, body.velocity.y, body.velocity.z);
        SavedValues.writeUnlessZero(
                out, "angularVelocity", body.angularVelocity.x, body.angularVelocity.y, body.angularVelocity.z);
        PendingForces.save(out, "impulses", body.impulses);
        PendingForces.save(out, "forces", body.forces);
        if (!body.links.isEmpty()) {
            out.objects("links", body.links);
        }
        body.publishedPose.save(out);
        body.listeners.save(out);
        if (body.simulated != null) {
            out.object("simulated", body.simulated);
            if (body.simulated.spec() != body.scaledSpec) {
                out.object("simulatedSpec", body.simulated.spec());
            }
            body.queue.published.save(out, body.simulated);
        }
    }

    /** Reads what depends on no other body, and all the objects. {@link #finish} does the rest. */
    static void read(SaveReader in, BodyState body) {
        readSpec(in, body);
        body.teleported = SavedValues.flag(in, "teleported");
        body.velocitySet = SavedValues.flag(in, "velocitySet");
        body.angularVelocitySet = SavedValues.flag(in, "angularVelocitySet");
        body.contactsWanted = SavedValues.flag(in, "contactsWanted");
        body.velocity.set(SavedValues.floatsOrZero(in, "velocity", 3));
        body.angularVelocity.set(SavedValues.floatsOrZero(in, "angularVelocity", 3));
        body.impulses = PendingForces.load(in, "impulses", body, true);
        body.forces = PendingForces.load(in, "forces", body, false);
        body.links = in.has("links") ? new LinkedHashSet<>(in.objects("links", BodyLink.class)) : Set.of();
        body.publishedPose.load(in);
        body.listeners.load(in);
        body.simulated = in.objectOrNull("simulated", SimulatedBody.class);
        if (body.simulated != null) {
            SavedValues.require(in, body.simulated.component == body, "the body has another's place in the simulation");
            BodySpec older = in.objectOrNull("simulatedSpec", BodySpec.class);
            body.simulated.setSpec(older == null ? body.scaledSpec : requireValid(in, body, older));
            // Only a new shape can be handed over in place, and a later build's scene may have changed more.
            body.specPending |= older != null && !SpecHash.differOnlyInShape(older, body.scaledSpec);
        }
    }

    /** Checks a body against the backend and against the other bodies, before the backend gets any of them. */
    static void check(SaveReader in, BodyState body) {
        for (BodyLink link : body.links) {
            SavedValues.require(
                    in, link.isListedByItsBodies() && link.holds(body), "a joint or an ignored pair is misplaced");
        }
        Set<PhysicsCapability> needs = EnumSet.noneOf(PhysicsCapability.class);
        if (body.simulated != null) {
            needs.addAll(body.simulated.spec().needs());
        }
        if (body.exists()) {
            needs.addAll(body.scaledSpec.needs());
            body.links.forEach(link -> needs.addAll(link.needs()));
            SavedValues.require(in, body.dynamicAncestor().isEmpty(), "one dynamic body is below another");
        }
        if (body.contactsWanted && !body.spec.isTrigger() && (body.exists() || body.simulated != null)) {
            needs.add(PhysicsCapability.CONTACT_EVENTS);
        }
        needs.forEach(need -> body.queue.capabilities.require(need, body.origin, body.describe()));
    }

    /** Publishes a body that is in the simulation again, and queues its commands. */
    static void finish(SaveReader in, BodyState body, @Nullable StepState state) {
        CommandQueue queue = body.queue;
        body.listeners.finishLoad(in);
        if (body.simulated != null) {
            queue.published.load(in, body.simulated, body.follower(), requireNonNull(state).motion);
        }
        if (body.exists() ? SavedValues.flag(in, "placementQueued") : body.simulated != null) {
            queue.addPlacement(body);
        } else if (body.exists() && SavedValues.flag(in, "queued")) {
            queue.add(body);
        }
        if (body.exists() && SavedValues.flag(in, "levelChanged")) {
            queue.noteLevelChanged(body);
        }
    }

    private static void writeSpec(SaveWriter out, BodyState body) {
        if (body.specChanged) {
            out.section("changed", changed -> {
                changed.constant("motion", body.spec.motion());
                changed.number("mass", body.spec.mass());
                changed.number("friction", body.spec.friction());
                changed.number("layer", body.spec.layer());
            });
        }
        SavedValues.writeFlag(out, "specPending", body.specPending);
        if (!body.scale.equals(1, 1, 1)) {
            SavedValues.write(out, "scale", body.scale);
        }
        if (body.shapeRefused) {
            out.object("scaledShape", body.scaledSpec.shape());
        }
    }

    private static void readSpec(SaveReader in, BodyState body) {
        BodySpec spec = body.madeFrom;
        body.specChanged = in.has("changed");
        if (body.specChanged) {
            SaveReader changed = in.section("changed");
            spec = spec.withMotion(changed.constant("motion", Motion.class))
                    .withMass(changed.finiteFloat("mass"))
                    .withFriction(changed.finiteFloat("friction"))
                    .withLayer(changed.integer("layer", 0, (int) PhysicsRange.LAYER.max()));
        }
        body.spec = spec;
        body.dynamic = spec.motion() == Motion.DYNAMIC;
        body.specPending = SavedValues.flag(in, "specPending");
        body.scale.set(in.has("scale") ? SavedValues.vector(in, "scale") : new Vector3f(1));
        body.shapeRefused = in.has("scaledShape");
        body.scaledSpec = requireValid(
                in,
                body,
                body.shapeRefused
                        ? spec.withShape(in.object("scaledShape", Shape.class))
                        : body.specScaledBy(body.scale));
    }

    private static BodySpec requireValid(SaveReader in, BodyState body, BodySpec spec) {
        boolean isSurface = spec.shape() instanceof MeshShape || spec.shape() instanceof HeightField;
        SavedValues.require(
                in,
                !isSurface || (spec.motion() == Motion.STATIC && !spec.isTrigger()),
                "a mesh or a height field must be static and no trigger");
        SavedValues.require(
                in,
                !body.isCharacter() || (spec.motion() == Motion.KINEMATIC && spec.shape() instanceof Shape.Capsule),
                "a character must be a kinematic capsule");
        return spec;
    }
}
