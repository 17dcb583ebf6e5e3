package com.example.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Collections that run a game's own code as they are filled, and others that a restore cannot simply fill. */
@Tag("jdk")
class RewoundCollectionsTest {
    private final Engine engine = Engine.builder().workers(0).build();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aComparatorReadsMapsThatAreRestoredAlready() {
        Map<String, Integer> costs = new HashMap<>(Map.of("a", 3, "b", 2, "c", 1));
        Map<String, Integer> scores = new TreeMap<>(costs);
        PriorityQueue<String> open = new PriorityQueue<>(Comparator.comparing(costs::get));
        Set<String> ranking = new TreeSet<>(Comparator.comparing(scores::get));
        open.addAll(costs.keySet());
        ranking.addAll(scores.keySet());
        hold(List.of(ranking, open, List.of(Map.of("costs", costs, "scores", scores))));
        GameSnapshot before = engine.snapshot();
        open.clear();
        ranking.clear();
        costs.clear();
        scores.replaceAll((name, score) -> -score);

        engine.restore(before);

        assertThat(List.of(open.poll(), open.poll(), open.poll())).containsExactly("c", "b", "a");
        assertThat(List.copyOf(ranking)).containsExactly("c", "b", "a");
    }

    @Test
    void aComparatorReadsPosesThatAreRestoredAlready() {
        Set<Actor> byHeight = hold(new TreeSet<Actor>(Comparator.comparing(coin -> coin.position(new Vector3f()).y)));
        Actor low = engine.world().spawn(ActorSpec.of("low").at(new Vector3f(1)));
        Actor high = engine.world().spawn(ActorSpec.of("high").at(new Vector3f(2)));
        byHeight.addAll(List.of(low, high));
        GameSnapshot before = engine.snapshot();
        byHeight.remove(low);
        low.setPosition(new Vector3f(3));

        engine.restore(before);

        assertThat(List.copyOf(byHeight)).containsExactly(low, high);
    }

    @Test
    void aComparatorThatThrowsCostsOnlyItsOwnCollection() {
        Map<String, Integer> notState = new HashMap<>(Map.of("a", 1, "b", 2));
        PriorityQueue<String> open = hold(new PriorityQueue<String>(Comparator.comparing(notState::get)));
        open.addAll(notState.keySet());
        Map<String, Integer> other = hold(new TreeMap<>(Map.of("a", 1)));
        TreeSet<String> names = hold(new TreeSet<>(Set.of("a")));
        GameSnapshot before = engine.snapshot();
        open.clear();
        notState.clear();
        other.clear();
        names.clear();
        Actor later = engine.world().spawn(ActorSpec.of("later"));

        assertThatThrownBy(() -> engine.restore(before))
                .hasMessageContaining("java.util.PriorityQueue")
                .hasRootCauseInstanceOf(NullPointerException.class);

        assertThat(other).containsKey("a");
        assertThat(names).containsExactly("a");
        assertThat(later.isAlive()).isFalse();
        engine.runFrames(1, 60);
    }

    @Test
    void whatACollectionCountsAsItIsFilledIsUndone() {
        Visited visited = hold(new Visited());
        visited.add("hall");
        GameSnapshot before = engine.snapshot();
        visited.add("cellar");

        engine.restore(before);

        assertThat(visited).containsExactly("hall");
        assertThat(visited.visits).isEqualTo(1);
    }

    @Test
    void aListOfTheGamesOwnIsAPlainObjectEvenIfItHasACache() {
        Trail trail = hold(new Trail());
        trail.push("a");
        GameSnapshot before = engine.snapshot();
        trail.push("b");
        trail.push("c");

        engine.restore(before);
        trail.push("d");

        assertThat(trail).containsExactly("a", "d");
    }

    @Test
    void suchAListIsSavedAsAPlainObjectToo() {
        engine.world()
                .spawn(ActorSpec.of("walker").with(ComponentSpec.of("walker", Walker.class, context -> new Walker())));
        engine.world().actor("walker").component(Walker.class).trail.push("a");

        engine.load(engine.save());

        assertThat(engine.world().actor("walker").component(Walker.class).trail).containsExactly("a");
    }

    @Test
    void aViewOfASortedMapNeedsNoFieldWithTheMap() {
        NavigableMap<Integer, String> best = hold(new TreeMap<>(Map.of(1, "a", 2, "b")).descendingMap());
        GameSnapshot before = engine.snapshot();
        best.pollFirstEntry();

        engine.restore(before);

        assertThat(best.values()).containsExactly("b", "a");
    }

    @Test
    void aSubListIsRefusedUnlessItIsConstant() {
        hold(List.of("a", "b", "c").subList(0, 2));
        engine.snapshot();
        hold(new ArrayList<>(List.of("a", "b", "c")).subList(0, 2));

        assertThatThrownBy(engine::snapshot).hasMessageContaining("Holder.value", "copy it into a new ArrayList");
    }

    private <T> T hold(T value) {
        engine.world()
                .spawn(ActorSpec.of("holder")
                        .with(ComponentSpec.of("holder", Holder.class, context -> new Holder(value))));
        return value;
    }

    private record Holder(Object value) implements Component {}

    private static final class Walker implements Component {
        final Trail trail = new Trail();
    }

    private static final class Visited extends HashSet<String> {
        private static final long serialVersionUID = 1;

        int visits;

        @Override
        public boolean add(String room) {
            visits++;
            return super.add(room);
        }
    }

    /** The last two places. */
    private static final class Trail extends AbstractList<String> {
        private final String[] places = new String[2];
        private int pushed;
        private transient String summary;

        void push(String place) {
            places[pushed++ % 2] = place;
            summary = null;
        }

        @Override
        public String get(int index) {
            return places[(pushed - size() + index) % 2];
        }

        @Override
        public int size() {
            return Math.min(pushed, 2);
        }

        @Override
        public String toString() {
            summary = summary != null ? summary : super.toString();
            return summary;
        }
    }
}
