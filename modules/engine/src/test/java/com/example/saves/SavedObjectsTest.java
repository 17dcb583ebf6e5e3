package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.detent.engine.Engine;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Restorable;
import dev.detent.world.Binding;
import dev.detent.world.Component;
import dev.detent.world.ComponentTypes;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

@Tag("jdk")
class SavedObjectsTest {
    /** Holds whatever a test gives it in {@code begin}. */
    static final class Box implements Component {
        private final transient Supplier<Object> source;
        Object held;

        Box(Supplier<Object> source) {
            this.source = source;
        }

        @Override
        public void begin() {
            held = source.get();
        }
    }

    record Link(Link next, List<Link> rest) {}

    static final class Chain {
        Chain next;
    }

    static class Base {
        int value = 1;
    }

    static final class Hiding extends Base {
        int value = 2;
    }

    static final class Cache {
        private final transient Thread worker = Thread.currentThread();

        Cache(int unused) {}
    }

    static final class Rebuilt implements Restorable {
        private final int side;
        private transient Duration area;

        Rebuilt(int side) {
            this.side = side;
            afterRestore();
        }

        @Override
        public void afterRestore() {
            area = Duration.ofSeconds((long) side * side);
        }
    }

    record Weapon(String name) {}

    /** Its plain constructor would give a loaded one the wrong order. */
    static final class Ranking {
        final Comparator<String> order;

        Ranking() {
            this(Comparator.comparingInt(String::length));
        }

        Ranking(Comparator<String> order) {
            this.order = order;
        }
    }

    @Test
    void theConstantsOfAClassWithNoSavedObjectStayConstants() {
        Games.assertGoesOn(
                boxOf(() -> Weapons.SWORD),
                1,
                engine -> assertThat(held(engine)).isSameAs(Weapons.SWORD));
        Games.assertGoesOn(
                boxOf(() -> Weapons.RARE.get(0)),
                1,
                engine -> assertThat(held(engine)).isSameAs(Weapons.RARE.get(0)));
    }

    record Spell(String name, Runnable effect) {
        static final Map<String, Spell> KNOWN = new HashMap<>();
    }

    @Test
    void aPlainLambdaInAStaticMapIsRefusedSinceANewProcessMayNotHaveIt() {
        try (Engine engine = boxOf(() -> Spell.KNOWN.computeIfAbsent("fire", name -> new Spell(name, () -> {})))
                .get()) {
            assertThatThrownBy(engine::save).hasMessageContainingAll("Spell.effect", "not serializable");
        }
    }

    @Test
    void aComparatorThatAnotherConstructorWasGivenIsRefused() {
        try (Engine engine = boxOf(() -> new Ranking(Comparator.comparingInt(String::hashCode)))
                .get()) {
            assertThatThrownBy(engine::save).hasMessageContaining("Ranking.order");
        }
    }

    @Test
    void everyKindOfValueComesBack() {
        Games.assertGoesOn(Games.withComponent(Hoard.class, Hoard::new), 11, engine -> {
            Hoard hoard = Games.component(engine, Hoard.class);
            assertThat(hoard.mood).isSameAs(Hoard.CALM);
            assertThat(hoard.bagView).hasSize(3).isEqualTo(hoard.bag);
            assertThat(hoard.size.getAsInt()).isEqualTo(3);
            assertThat(hoard.up).isEqualTo(new Vector3f(0, 1, 0));
            assertThat(hoard.ring.neighbours.contains(new Hoard.Node("second"))).isTrue();
            assertThat(hoard.ring.scratch).isNotNull();
            assertThat(hoard.ring.buffer).hasSize(5);
            assertThat(hoard.ring.owner.friends().get(0) == hoard.ring.owner).isTrue();
            assertThat(((Set<?>) hoard.things.get(2)).contains(Set.of(new Hoard.Node("second"))))
                    .isTrue();
            assertThat(hoard.things)
                    .contains(engine.world(), hoard.context.random(), hoard.context.tickHandle(), Binding.of("-key.A"));
            assertThat(hoard.things)
                    .filteredOn(Matrix4f.class::isInstance)
                    .singleElement()
                    .extracting(matrix -> ((Matrix4f) matrix).properties())
                    .isEqualTo(new Matrix4f().translate(1, 2, 3).properties());
        });
    }

    @Test
    void aMapInAccessOrderStaysSo() {
        Games.assertGoesOn(boxOf(() -> new LinkedHashMap<>(4, 1, true)), 1, engine -> {
            @SuppressWarnings("unchecked")
            Map<Integer, Integer> map = (Map<Integer, Integer>) held(engine);
            List.of(1, 2, 1).forEach(key -> map.put(key, key));
            assertThat(map.keySet()).containsExactly(2, 1);
            map.clear();
        });
    }

    @Test
    void everyClassOfJomlComesBack() {
        List<String> names = new ArrayList<>(List.of("Quaternionf", "Quaterniond", "AxisAngle4f", "AxisAngle4d"));
        for (String size : List.of("2", "3", "4")) {
            Stream.of("f", "d", "i", "L").forEach(type -> names.add("Vector" + size + type));
        }
        Stream.of("2", "3", "4", "3x2", "4x3")
                .forEach(size -> names.addAll(List.of("Matrix" + size + "f", "Matrix" + size + "d")));
        Supplier<Object> values =
                () -> names.stream().map(SavedObjectsTest::numbered).toList();

        Games.assertGoesOn(boxOf(values), 1, engine -> assertThat(held(engine)).isEqualTo(values.get()));
    }

    @Test
    void longChainsNeedNoStack() {
        Supplier<Engine> game = boxOf(() -> {
            Link link = null;
            Chain chain = null;
            for (int i = 0; i < 20_000; i++) {
                link = i % 2 == 0 ? new Link(link, List.of()) : new Link(null, new ArrayList<>(List.of(link)));
                Chain longer = new Chain();
                longer.next = chain;
                chain = longer;
            }
            return List.of(link, chain);
        });

        try (Engine saved = game.get();
                Engine loaded = game.get()) {
            Games.component(loaded, Box.class).held = null;
            loaded.load(Games.throughFile(saved.save()));
            assertThat(loaded.digest()).isEqualTo(saved.digest());
        }
    }

    @Test
    void aHiddenFieldAndAnAnonymousClassComeBack() {
        Games.assertGoesOn(
                boxOf(() -> {
                    Hiding hiding = new Hiding();
                    ((Base) hiding).value = 3;
                    return new Supplier<Hiding>() {
                        @Override
                        public Hiding get() {
                            return hiding;
                        }
                    };
                }),
                1,
                engine -> assertThat(((Base) ((Supplier<?>) held(engine)).get()).value)
                        .isEqualTo(3));
    }

    @Test
    void anObjectRebuildsItsTransientFields() {
        Games.assertGoesOn(
                boxOf(() -> new Rebuilt(3)),
                1,
                engine -> assertThat(((Rebuilt) held(engine)).area).hasSeconds(9));
    }

    @Test
    void whatCouldNotBeLoadedIsRefusedWithTheFieldAndTheRemedy() {
        assertRefused(() -> List.of(new SplittableRandom()), "java.util.SplittableRandom", "make the field transient");
        assertRefused(() -> (Runnable) () -> {}, "SavedObjectsTest$::lambda", "let its interface extend Serializable");
        assertRefused(() -> System.getLogger("log"), "Logging", "keep it in a final field");
        assertRefused(() -> new Cache(0), "its field worker", "a constructor without parameters");
        assertRefused(() -> new AssertionFailedError(), "AssertionFailedError", "extends java.lang.Throwable");
        assertRefused(() -> tuple(1), "Tuple belongs to no installed plugin", "gameClasses");
    }

    @Test
    void aProgramCanAddTheClassesOfALibrary() {
        Plugin plugin = context ->
                context.service(ComponentTypes.class).add("it", Box.class, unused -> new Box(() -> tuple(1, "two")));

        Games.assertGoesOn(
                () -> Games.builder(Games.ONE_ACTOR, plugin)
                        .gameClasses(tuple().getClass())
                        .build(),
                1,
                engine -> assertThat(held(engine)).isEqualTo(tuple(1, "two")));
    }

    private static void assertRefused(Supplier<Object> value, String... words) {
        try (Engine engine = boxOf(value).get()) {
            assertThatThrownBy(engine::save)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("SavedObjectsTest$Box.held")
                    .hasMessageContainingAll(words);
        }
    }

    private static Supplier<Engine> boxOf(Supplier<Object> value) {
        return Games.withComponent(Box.class, context -> new Box(value));
    }

    private static Object held(Engine engine) {
        return Games.component(engine, Box.class).held;
    }

    /** A JOML value whose numbers all differ. */
    private static Object numbered(String name) {
        try {
            Object value = Class.forName("org.joml." + name).getConstructor().newInstance();
            byte next = 1;
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    field.setByte(value, field.getName().equals("properties") ? 0 : next++);
                }
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
