package com.example.saves;

import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actions;
import dev.detent.world.ActorSpec;
import dev.detent.world.Binding;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Input;
import dev.detent.world.Key;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2i;
import org.joml.Vector3f;

/** A component that holds one of each kind of value, most of which its factory does not make. */
final class Hoard implements Component, TickFunction {
    static final Mood CALM = new Mood("calm");
    static final Comparator<Item> BY_WEIGHT = Comparator.comparingInt(Item::weight);

    final List<Item> bag = new ArrayList<>();
    final List<Item> bagView = Collections.unmodifiableList(bag);
    final PriorityQueue<Item> heaviestLast = new PriorityQueue<>(BY_WEIGHT);
    final TreeSet<String> byLength = new TreeSet<>(Comparator.comparingInt(String::length));
    final Random random = new Random(3);
    final IntSupplier size = bag::size;
    final System.Logger log = System.getLogger("hoard");
    final transient Vector3f up = new Vector3f(0, 1, 0);
    final ComponentContext context;

    Mood mood;
    List<Object> things;
    Node ring;
    byte small;
    char letter;
    float odd;

    private int ticks;

    record Item(String name, int weight) {}

    record Recipe(List<Item> parts, Vector3f direction) {
        Recipe {
            parts = List.copyOf(parts);
            direction = new Vector3f(direction).mul(2);
        }
    }

    record Owner(List<Owner> friends, Node home) {}

    enum Colour {
        RED,
        GREEN {}
    }

    static final class Mood {
        final String name;

        Mood(String name) {
            this.name = name;
        }
    }

    /** It has no constructor without parameters, and its hash code needs its fields. */
    static final class Node {
        final String name;
        final Set<Node> neighbours = new HashSet<>();
        final transient Vector3f scratch = new Vector3f();
        final transient int[] buffer = new int[5];
        Owner owner;

        Node(String name) {
            this.name = name;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Node node && name.equals(node.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    static final class Counted extends ArrayList<String> {
        private static final long serialVersionUID = 1L;

        int resets = 4;
    }

    Hoard(ComponentContext context) {
        this.context = context;
    }

    @Override
    public void begin() {
        mood = CALM;
        small = -7;
        letter = '\ud83d';
        odd = Float.NaN;
        ring = new Node("first");
        Node second = new Node("second");
        ring.neighbours.addAll(List.of(ring, second));
        second.neighbours.add(ring);
        ring.owner = new Owner(new ArrayList<>(), ring);
        ring.owner.friends().add(ring.owner);
        Map<String, Integer> recent = new LinkedHashMap<>(4, 1, true);
        recent.putAll(Map.of("only", 1));
        Set<Item> same = Collections.newSetFromMap(new IdentityHashMap<>());
        Item shared = new Item("shared", 1);
        same.add(shared);
        Counted counted = new Counted();
        counted.add("one");
        counted.resets++;
        Set<Set<Node>> nested = new HashSet<>(Set.of(new HashSet<>(Set.of(second))));
        things = Arrays.asList(
                recent,
                new Recipe(new ArrayList<>(List.of(shared)), new Vector3f(1, 2, 3)),
                nested,
                null,
                1,
                2L,
                (short) 3,
                4.5,
                -0f,
                true,
                'c',
                "é\u0000",
                Colour.GREEN,
                Key.A,
                Item.class,
                int[].class,
                new int[] {1, 2},
                new double[][] {{0.5}, {}},
                new boolean[] {true},
                new Item[] {shared, null},
                same,
                counted,
                new Matrix4f().translate(1, 2, 3),
                new Quaternionf(1, 2, 3, 4),
                new Vector2i(1, 2),
                new Matrix3x2d().scale(2),
                List.of(),
                List.of(shared),
                Stream.of(shared, null).toList(),
                Set.of(shared, "x"),
                Map.of("k", shared, "l", 2),
                Collections.emptyMap(),
                Collections.singletonList(1),
                Collections.synchronizedMap(new HashMap<>(Map.of(1, 2))),
                new LinkedList<>(List.of(1)),
                new ArrayDeque<>(List.of(2)),
                new TreeMap<>(Map.of("b", 1, "a", 2)),
                new LinkedHashSet<>(List.of(3, 1, 2)),
                new ConcurrentHashMap<>(Map.of(shared, 1)),
                EnumSet.noneOf(Colour.class),
                new EnumMap<>(Map.of(Colour.GREEN, 1)),
                Optional.of(shared),
                Optional.empty(),
                OptionalInt.of(3),
                new AtomicLong(5),
                new AtomicReference<>(shared),
                new StringBuilder("text"),
                BitSet.valueOf(new long[] {9}),
                new BigInteger("123456789012345678901234567890"),
                new UUID(1, 2),
                Duration.ofNanos(5),
                LocalDate.of(2020, 2, 29),
                new Object(),
                Data.object()
                        .put("n", Data.of(1.5))
                        .put("l", Data.list(List.of(Data.ofNull(), Data.of(2))))
                        .build(),
                context.world(),
                context.actor().level(),
                context.timers(),
                context.random(),
                context.tickHandle(),
                context.service(TickControl.class).executor(),
                context.service(Input.class).gamepad(1),
                context.service(Actions.class).player(2),
                Binding.of("-key.A"),
                TimerSpec.atRate(7).catchingUp(2),
                TickSpec.in(TickGroup.POST_PHYSICS)
                        .after(context.tickHandle())
                        .declaring(TickAccess.ownFields().reads(Item.class)),
                ActorSpec.of("spec")
                        .with(ComponentSpec.of("hoard", Hoard.class, Hoard::new))
                        .withChildren(List.of(ActorSpec.of("child"))));
    }

    @Override
    public void tick(TickContext tick) {
        // Items of one weight leave the heap in an order that depends on its array.
        heaviestLast.add(new Item("item " + ticks++, random.nextInt(3)));
        if (ticks % 3 == 0) {
            bag.add(heaviestLast.remove());
        }
        byLength.add("x".repeat(size.getAsInt() + (int) Math.abs(random.nextGaussian())));
    }
}
