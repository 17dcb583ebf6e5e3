package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.world.ComponentChunk;
import dev.detent.world.World;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Carries out {@link World#forEachChunk}: it is each chunk in turn. */
final class PoseChunk<T> implements ComponentChunk<T> {
    private static final String CALL = "World.forEachChunk";

    private final GameWorld world;
    private final ChunkColumn positions;
    private final ChunkColumn rotations;
    private ComponentList list = new ComponentList();
    private int first;
    private int size;

    PoseChunk(GameWorld world) {
        this.world = world;
        positions = new ChunkColumn(world.poses(), false);
        rotations = new ChunkColumn(world.poses(), true);
    }

    void visitAll(Class<T> type, Consumer<ComponentChunk<T>> action) {
        ComponentList idle = list;
        List<ComponentList> lists = world.componentIndex().listsOf(type);
        lists.forEach(ComponentList::startVisit);
        try {
            ComponentIndex.sortByFirst(lists);
            int[] lengths = lists.stream().mapToInt(ComponentList::length).toArray();
            for (int i = 0; i < lengths.length; i++) {
                list = lists.get(i);
                visit(lengths[i], action);
            }
        } finally {
            list = idle;
            size = 0;
            lists.forEach(ComponentList::endVisit);
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // A chunk has no holes, and a test would cost as much as the load.
    public T component(int index) {
        return (T) list.components[first + Objects.checkIndex(index, size)];
    }

    @Override
    public GameActor actor(int index) {
        return requireNonNull(list.get(first + Objects.checkIndex(index, size))).actor();
    }

    @Override
    public float[] positions() {
        return read(positions);
    }

    @Override
    public float[] rotations() {
        return read(rotations);
    }

    int poseSlot(int index) {
        return list.poseSlots[first + index];
    }

    /** The first index after {@code from}, up to a limit, whose pose slot does not follow the one before. */
    int endOfRun(int from, int limit) {
        int[] slots = list.poseSlots;
        int offset = slots[first + from] - (first + from);
        for (int at = first + from + 1; at < first + limit; at++) {
            if (slots[at] - at != offset) {
                return at - first;
            }
        }
        return limit;
    }

    private float[] read(ChunkColumn column) {
        world.callers().requireGameThread(CALL);
        DeclaredCall declared = world.callers().declaredCall();
        if (declared != null && !declared.access().isReadingPoses()) {
            throw declared.undeclared(CALL, "readsPoses()");
        }
        return column.read(this);
    }

    private void visit(int length, Consumer<ComponentChunk<T>> action) {
        for (first = 0; first < length; first += Math.max(1, size)) {
            size = visibleCount(Math.min(ChunkColumn.POSES, length - first));
            if (size > 0) {
                positions.reset();
                rotations.reset();
                action.accept(this);
                writeBack();
            }
        }
    }

    /** How many of the next components can go in one chunk, which ends before one that is hidden or removed. */
    private int visibleCount(int limit) {
        if (!list.hasRemovals() && !world.hasHiddenLevels()) {
            return limit;
        }
        int count = 0;
        while (count < limit) {
            ComponentSlot slot = requireNonNull(list.get(first + count));
            if (!slot.isIndexed() || slot.actor().level().isHidden()) {
                break;
            }
            count++;
        }
        return count;
    }

    private void writeBack() {
        boolean moves = positions.checkChanges(this);
        boolean turns = rotations.checkChanges(this);
        if (moves || turns) {
            world.callers().requireSimulation("Moving actors through " + CALL);
        }
        DeclaredCall declared = world.callers().declaredCall();
        if ((moves || turns) && declared != null && !declared.access().isMovingAnyActor()) {
            throw declared.undeclared(CALL, "movesAnyActor()");
        }
        if (moves) {
            positions.write(this);
        }
        if (turns) {
            rotations.write(this);
        }
    }
}
