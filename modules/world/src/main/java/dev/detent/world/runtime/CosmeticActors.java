package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import dev.detent.world.spawn.PlannedActor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the world of the cosmetic actors in step with the simulation's. The two worlds share nothing that changes, so a
 * cosmetic actor cannot affect the game. What the simulation asks for waits here until the next presentation.
 *
 * <p>A cosmetic child of a simulated actor hangs from an <i>anchor</i>: an empty actor of the cosmetic world that has
 * the simulated actor's name, copies its drawn pose, and is destroyed after it.
 */
@Rewound(false)
final class CosmeticActors {
    /** Storing a rotation normalises it, which can change its last bits. */
    private static final float ROUNDING = 1e-6f;

    private final GameWorld simulated;
    private final GameWorld cosmetic;
    private final boolean dedicatedServer;

    private final CosmeticOrigins origins;
    private final CosmeticCreator creator;

    private final List<Link> links = new ArrayList<>();
    private final Map<GameActor, GameActor> anchorsByActor = new HashMap<>();

    private final Set<GameActor> anchorSet = new HashSet<>();

    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f scale = new Vector3f();
    private final Vector3f signs = new Vector3f();
    private final Vector3f oldVector = new Vector3f();
    private final Quaternionf oldRotation = new Quaternionf();

    /** A simulated actor and its anchor. */
    private record Link(GameActor actor, GameActor anchor) {
        boolean isUnused() {
            return actor.isDead() || anchor.isDead() || anchor.childPoses().length == 0;
        }
    }

    /** A dedicated server creates no cosmetic actor that the simulation asks for, and runs no presentation function. */
    CosmeticActors(GameWorld simulated, GameWorld cosmetic, boolean dedicatedServer) {
        this.simulated = simulated;
        this.cosmetic = cosmetic;
        this.dedicatedServer = dedicatedServer;
        origins = new CosmeticOrigins(cosmetic);
        creator = new CosmeticCreator(this, simulated, cosmetic);
    }

    boolean isDedicatedServer() {
        return dedicatedServer;
    }

    GameWorld simulated() {
        return simulated;
    }

    CosmeticOrigins origins() {
        return origins;
    }

    TickHandle registerPresentation(TickSpec spec, TickFunction function, GameLevel level) {
        return cosmetic.ticks()
                .register(spec.notOnServers().inLevel(twinOf(level).tickLevel()), function);
    }

    void registerPresentationAgain(TickHandle handle, TickSpec spec, TickFunction function) {
        cosmetic.ticks().registerAgain(handle, spec.notOnServers(), function);
    }

    /** Asks for the cosmetic actors of a plan whose other actors have just been created. */
    void createLater(CosmeticRequest.Origin origin, GameLevel level, List<PlannedActor> plan) {
        simulated.cosmeticRequests().addPlan(origin, level, plan).forEach(creator::createLater);
    }

    void spawnLater(GameLevel level, ActorSpec spec) {
        creator.createLater(simulated.cosmeticRequests().addSpawn(level, spec));
    }

    Actor spawnNow(GameLevel level, ActorSpec spec, Consumer<Actor> setUp) {
        return twinOf(level).spawn(spec, setUp);
    }

    /** Asks for the cosmetic actors of a level that has been unloaded to be destroyed. */
    void clearLater(GameLevel level) {
        creator.clearLater(level);
    }

    /** See {@link CosmeticRequests#updateSpecs}. */
    void updateSpecs(Predicate<ComponentSpec> unloaded) {
        simulated.cosmeticRequests().updateSpecs(unloaded);
        creator.forgetDropped();
    }

    void setVisible(GameLevel level, boolean visible) {
        twinOf(level).setVisible(visible);
    }

    /** Does what the simulation has asked for. Call it when a presentation starts. */
    void catchUp(FailureCollector failures) {
        creator.catchUp(failures);
        moveAnchors(failures);
    }

    /** Puts each anchor where its simulated actor is drawn. */
    void moveAnchors(FailureCollector failures) {
        // By index, since a move listener may attach another actor, and so add an anchor.
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            try {
                moveAnchor(link.actor(), link.anchor());
            } catch (RuntimeException | Error e) {
                failures.add(e);
            }
        }
    }

    /** A cosmetic actor, or else a simulated one. */
    @Nullable
    GameActor find(String name) {
        GameActor own = cosmetic.registry().find(name);
        return own == null || isAnchor(own) ? simulated.registry().find(name) : own;
    }

    List<Actor> withoutAnchors(Collection<GameActor> actors) {
        return actors.stream()
                .filter(actor -> !isAnchor(actor))
                .map(Actor.class::cast)
                .toList();
    }

    @Nullable
    GameActor anchorFor(String name) {
        GameActor actor = simulated.registry().find(name);
        return actor == null ? null : anchorFor(actor);
    }

    GameActor anchorFor(GameActor actor) {
        GameActor anchor = anchorsByActor.get(actor);
        if (anchor == null || anchor.isDead()) {
            anchor = cosmetic.spawner().spawn(twinOf(actor.level()), ActorSpec.of(actor.name()), created -> {});
            links.add(new Link(actor, anchor));
            anchorsByActor.put(actor, anchor);
            anchorSet.add(anchor);
            moveAnchor(actor, anchor);
        }
        return anchor;
    }

    /** The anchor has a number if a cosmetic actor has taken the simulated one's name. */
    Data anchorName(GameActor parent, Data written) {
        return Data.of(anchorFor(parent).name()).at(written.location());
    }

    private boolean isAnchor(GameActor actor) {
        return anchorSet.contains(actor);
    }

    /** Returns whether there were any. */
    boolean destroyUnusedAnchors(FailureCollector failures) {
        if (!hasUnusedAnchor()) {
            return false;
        }
        List<Link> unused = links.stream().filter(Link::isUnused).toList();
        links.removeIf(Link::isUnused);
        unused.forEach(link -> anchorsByActor.remove(link.actor(), link.anchor()));
        List<GameActor> anchors = unused.stream().map(Link::anchor).toList();
        cosmetic.destroyer().destroy(anchors, failures);
        anchors.forEach(anchorSet::remove);
        return true;
    }

    private boolean hasUnusedAnchor() {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).isUnused()) {
                return true;
            }
        }
        return false;
    }

    private void moveAnchor(GameActor actor, GameActor anchor) {
        if (actor.isDead() || anchor.isDead()) {
            return;
        }
        actor.drawnMatrix(matrix).getTranslation(position);
        actor.scale(signs);
        matrix.getScale(scale).mul(Math.signum(signs.x), Math.signum(signs.y), Math.signum(signs.z));
        matrix.scale(1 / scale.x, 1 / scale.y, 1 / scale.z).getNormalizedRotation(rotation);
        // A move would clear the drawn poses that its descendants have set, and call their listeners.
        boolean unmoved = anchor.localPosition(oldVector).equals(position)
                && anchor.localRotation(oldRotation).equals(rotation, ROUNDING)
                && anchor.localScale(oldVector).equals(scale);
        if (!unmoved && position.isFinite() && rotation.isFinite()) {
            anchor.setPose(position, rotation);
            anchor.setLocalScale(scale);
        }
    }

    GameLevel twinOf(GameLevel level) {
        return cosmetic.level(level.name());
    }
}
