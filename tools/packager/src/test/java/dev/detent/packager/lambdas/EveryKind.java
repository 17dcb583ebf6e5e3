package dev.detent.packager.lambdas;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** Lambdas and method references with each kind of target, capture and conversion. It returns what they give. */
public final class EveryKind implements Supplier<List<Object>> {
    private final List<Object> results = new ArrayList<>();

    private interface Greeter {
        private String name() {
            return "interface";
        }

        default Supplier<String> greeting() {
            return () -> name() + ((Supplier<String>) this::name).get();
        }
    }

    private record Hidden(long value) {
        private static double half(double whole) {
            return whole / 2;
        }
    }

    @Override
    public List<Object> get() {
        targets();
        captures(1L << 40, 'c', 0.5);
        conversions();
        return results;
    }

    /** The same object at each call. */
    public static Runnable capturingNothing() {
        return () -> {};
    }

    private void targets() {
        BiFunction<String, Integer, Character> unbound = String::charAt;
        Function<List<String>, Integer> onInterface = List::size;
        Function<String, List<String>> staticOnInterface = List::of;
        IntFunction<Hidden> privateConstructor = Hidden::new;
        IntFunction<int[]> array = int[]::new;
        Supplier<String> serialisable = (Supplier<String> & Serializable) () -> "kept";
        results.addAll(List.of(
                unbound.apply("abc", 1),
                onInterface.apply(staticOnInterface.apply("a")),
                privateConstructor.apply(7).value(),
                array.apply(3).length,
                serialisable.get(),
                new Greeter() {}.greeting().get()));
    }

    private void captures(long wide, char narrow, double half) {
        Function<String, Runnable> outer = text -> () -> results.add(text + wide + narrow + half);
        outer.apply("nested").run();
    }

    @SuppressWarnings("unchecked")
    private void conversions() {
        ToDoubleFunction<Integer> unboxAndWiden = Hidden::half;
        IntToLongFunction widenResult = Math::negateExact;
        ToIntFunction<Character> fromCharacter = Integer::reverse;
        DoubleSupplier fromGeneric = ((Supplier<Float>) () -> 1.5f)::get;
        Consumer<Object> dropsOneSlot = results::add;
        Consumer<String> dropsTwoSlots = Long::parseLong;
        dropsTwoSlots.accept("1");
        dropsOneSlot.accept(List.of(
                unboxAndWiden.applyAsDouble(5),
                widenResult.applyAsLong(9),
                fromCharacter.applyAsInt('a'),
                fromGeneric.getAsDouble()));
        try {
            ((Consumer<Object>) (Consumer<?>) (Consumer<String>) results::add).accept(1);
        } catch (ClassCastException e) {
            results.add("refused");
        }
    }
}
