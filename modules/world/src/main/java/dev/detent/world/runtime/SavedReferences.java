package dev.detent.world.runtime;

import dev.detent.tick.TickHandle;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.GraphWriter;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.pose.PoseView;
import dev.detent.world.pose.SavedPoses;
import dev.detent.world.spawn.SpawnPlan;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * The types of the world's objects that a game may hold. A living actor or component is found again by its id and its
 * place. A destroyed one is saved whole, since a game may still ask for its name, its pose and its components.
 */
@Rewound(false)
final class SavedReferences {
    private final GameWorld world;
    private final ActorLoader actors;

    SavedReferences(GameWorld world, ActorLoader actors) {
        this.world = world;
        this.actors = actors;
    }

    List<SavedType<?>> savedTypes() {
        return List.of(
                SavedType.of(
                        "world.actor", GameActor.class, this::writeActor, this::readActor, SavedReferences::fillActor),
                SavedType.of(
                        "world.context",
                        ComponentSlot.class,
                        this::writeSlot,
                        this::readSlot,
                        SavedReferences::fillSlot),
                SavedType.of("world.level", GameLevel.class, this::writeLevel, in -> world.level(in.text("name"))),
                SavedType.of(
                        "world.random",
                        RandomStream.class,
                        (out, stream) -> out.number("state", stream.state),
                        in -> new RandomStream(0, world.callers()),
                        (in, stream) -> stream.state = in.whole("state", Long.MIN_VALUE, Long.MAX_VALUE)),
                ComponentRegistries.savedType());
    }

    private void writeLevel(SaveWriter out, GameLevel level) {
        requireSimulated(out, level.world());
        out.text("name", level.name());
    }

    private void writeActor(SaveWriter out, GameActor actor) {
        requireSimulated(out, actor.world());
        if (!actor.isDead()) {
            out.number("living", actor.id());
            return;
        }
        ActorLoader.saveIdentity(actor, out);
        SavedPoses.save(actor, out);
        out.object("parent", actor.parent(PoseView.LIVE));
        out.objects("components", actor.slots());
    }

    private GameActor readActor(SaveReader in) {
        if (in.has("living")) {
            return actors.find(in, "living");
        }
        GameActor parent = in.objectOrNull("parent", GameActor.class);
        // A parent keeps its children by id.
        if (world.registry().find(in.whole("id", 1, Long.MAX_VALUE)) != null
                || (parent != null && parent.ancestorCount() >= SpawnPlan.MAX_DEPTH)) {
            throw in.error("a destroyed actor has the id of a living one, or too many ancestors");
        }
        GameActor actor = actors.newActor(in);
        SavedPoses.load(actor, in);
        SavedPoses.setParent(actor, parent);
        actor.beingCreated = false;
        actor.markDead();
        actor.publish(PoseView.EARLY);
        actor.freePose();
        return actor;
    }

    private static void fillActor(SaveReader in, GameActor actor) {
        if (in.has("living")) {
            return;
        }
        ComponentSlot last = null;
        for (ComponentSlot slot : new LinkedHashSet<>(in.objects("components", ComponentSlot.class))) {
            if (slot.actor() != actor) {
                throw in.error("a component belongs to another actor");
            }
            actor.append(slot, last);
            last = slot;
        }
    }

    private void writeSlot(SaveWriter out, ComponentSlot slot) {
        out.object("actor", slot.actor());
        if (!slot.actor().isDead() && slot.isIn(PoseView.LIVE)) {
            out.number("index", slot.actor().positionOf(slot));
            return;
        }
        out.text("name", slot.name());
        out.text("owner", slot.tickOwner());
        out.flag("removed", !slot.isIn(PoseView.LIVE));
        out.number("randomSalt", slot.randomSalt());
        out.object("random", slot.random);
        out.object("tick", slot.tickHandle);
        if (slot.component != null && slot.isIn(PoseView.LIVE)) {
            out.text("type", slot.spec().type());
            GraphWriter.of(out).ended("component", slot.component);
        }
    }

    private ComponentSlot readSlot(SaveReader in) {
        GameActor actor = in.object("actor", GameActor.class);
        if (in.has("index")) {
            return actors.slotOf(actor, in);
        }
        ComponentSpec spec = ComponentSpec.of(in.text("name"), Component.class, SpecSaving.UNSAVED)
                .ownedBy(in.text("owner"));
        ComponentSlot slot =
                new ComponentSlot().fillIn(actor, spec, in.whole("randomSalt", Long.MIN_VALUE, Long.MAX_VALUE), false);
        slot.stop();
        if (in.flag("removed") || !actor.isDead()) {
            slot.markRemoved();
            slot.publish(PoseView.EARLY);
        }
        if (in.has("component") && actors.isRemovedType(in.text("type"))) {
            GraphReader.of(in).adopt("component", null);
        }
        return slot;
    }

    private static void fillSlot(SaveReader in, ComponentSlot slot) {
        if (!in.has("index")) {
            slot.random = in.objectOrNull("random", RandomStream.class);
            slot.tickHandle = in.objectOrNull("tick", TickHandle.class);
            try {
                slot.component = in.objectOrNull("component", Component.class);
            } catch (IllegalArgumentException e) {
                throw ComponentLoader.withRemedy(e, in.text("type"));
            }
        }
    }

    private void requireSimulated(SaveWriter out, GameWorld owner) {
        if (owner != world) {
            throw out.refusal("it is cosmetic, or belongs to another engine; keep it in a transient field.");
        }
    }
}
