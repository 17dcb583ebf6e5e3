package dev.detent.world.runtime;

import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.Actor;
import dev.detent.world.pose.NearbyPoses;
import dev.detent.world.pose.PositionIndex;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Answers the searches for actors and components near a point, for the game thread and for parallel functions. */
@Rewound(false)
final class NeighbourSearch {
    /** With more hits than this, it may be quicker to test each component of the wanted type. */
    private static final int FEW_HITS = 256;

    private final GameWorld world;

    @SuppressWarnings("ThreadLocalUsage") // A static one would be shared state between engines.
    private final ThreadLocal<NearbyPoses> searches = ThreadLocal.withInitial(NearbyPoses::new);

    /** Null until the first search, so that a game without searches pays nothing. */
    private volatile @Nullable PositionIndex index;

    NeighbourSearch(GameWorld world) {
        this.world = world;
    }

    List<Actor> actors(Vector3fc point, float radius, List<Actor> dest) {
        NearbyPoses search = start("World.actorsNear", point, radius);
        PositionIndex positions = index();
        positions.collect(search, Integer.MAX_VALUE, world.control().frame());
        positions.sort(search);
        dest.clear();
        boolean allVisible = !world.hasHiddenLevels();
        for (int i = 0; i < search.count(); i++) {
            GameActor actor = (GameActor) search.take(i);
            if (allVisible || !actor.level().isHidden()) {
                dest.add(actor);
            }
        }
        return dest;
    }

    <T> List<T> components(Class<T> type, Vector3fc point, float radius, List<T> dest) {
        String call = "World.componentsNear";
        NearbyPoses search = start(call, point, radius);
        world.requireReadsAll(type, call);
        PositionIndex positions = index();
        long frame = world.control().frame();
        if (!positions.collect(search, FEW_HITS, frame)) {
            List<ComponentList> lists = world.componentIndex().listsOf(type);
            search.forgetHits();
            if (!positions.collect(
                    search, lists.stream().mapToInt(ComponentList::count).sum(), frame)) {
                search.forgetHits();
                lists.forEach(list -> list.forEachSlot(slot -> positions.offer(search, slot.actor())));
            }
        }
        positions.sort(search);
        dest.clear();
        GameActor previous = null;
        for (int i = 0; i < search.count(); i++) {
            GameActor actor = (GameActor) search.take(i);
            if (actor != previous && !actor.level().isHidden()) {
                actor.addComponentsTo(dest, type);
            }
            previous = actor;
        }
        return dest;
    }

    /** Has the next search build its index again. */
    void forgetIndex() {
        index = null;
    }

    private NearbyPoses start(String call, Vector3fc point, float radius) {
        DeclaredCall declared = world.callers().declaredCall();
        if (declared == null) {
            world.callers().requireGameThread(call);
        } else if (!declared.access().isReadingPoses()) {
            throw declared.undeclared(call, "readsPoses()");
        }
        if (!point.isFinite() || !(radius >= 0)) {
            throw new IllegalArgumentException(
                    call + " needs a finite point and a radius that is not negative, but got [" + point.x() + ", "
                            + point.y() + ", " + point.z() + "] and " + radius + ".");
        }
        NearbyPoses search = searches.get();
        search.start(point, Math.min(radius, Float.MAX_VALUE));
        return search;
    }

    private PositionIndex index() {
        PositionIndex existing = index;
        return existing != null ? existing : createIndex();
    }

    private synchronized PositionIndex createIndex() {
        PositionIndex existing = index;
        if (existing == null) {
            existing = new PositionIndex(world.poses(), world.livingActors());
            index = existing;
        }
        return existing;
    }
}
