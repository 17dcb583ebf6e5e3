package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnsavableStateTest {
    private static final String IN = """
            package game; import java.util.*; import java.util.concurrent.*; import java.util.function.*;
            import dev.detent.tick.*; import dev.detent.world.*; import dev.detent.plugin.*;
            """;

    @TempDir
    Path folder;

    @Test
    void namesEachFieldThatCannotBeSaved() throws IOException {
        Path classes = PlantedSources.compile(folder, IN + """
                class Door implements Component {
                    Thread worker;
                    Map<String, List<Future<String>>> jobs;
                    Hinge[] hinges;
                    BlockingQueue<String> inbox;
                    Runnable next;
                    Runnable initial = () -> end();
                    Runnable block;
                    int count; Runnable empty = () -> {};
                    IntUnaryOperator doubled; Runnable chosen; Runnable inner;
                    final Map<String, Runnable> byName = new TreeMap<>();
                    final Runnable[] slots = new Runnable[1];
                    Consumer<String> reference;
                    final List<Runnable> later = new ArrayList<>();
                    public void begin() {
                        next = () -> end();
                        block = () -> {
                            end();
                        };
                        reference = System.out::println;
                        later.add(this::end);
                        doubled = n -> 2 * n;
                        chosen = count > 0 ? () -> {} : null;
                        Optional.of(1).ifPresent(one -> inner = () -> {});
                        byName.put(toString(), () -> {});
                        slots[0] = () -> {};
                    }
                }
                class Part { SplittableRandom dice; }
                class Hinge extends Part {}
                class Doors implements Plugin {
                    ExecutorService pool;
                    public void install(PluginContext context) {}
                }""");

        CheckReport report = PluginCheck.standard()
                .strict()
                .with(Rule.PROVIDER, Severity.OFF)
                .check(classes);

        report.assertPassed();
        assertThat(report.findings()).allMatch(finding -> finding.rule() == Rule.UNSAVABLE_STATE);
        assertThat(report.findings())
                .extracting(
                        finding -> finding.className() + "." + finding.message().replaceAll(".*field (\\w+).*", "$1"))
                .containsExactlyInAnyOrder(
                        "game.Door.worker",
                        "game.Door.jobs",
                        "game.Door.inbox",
                        "game.Door.next",
                        "game.Door.initial",
                        "game.Door.block",
                        "game.Door.reference",
                        "game.Door.later",
                        "game.Door.empty",
                        "game.Door.doubled",
                        "game.Door.chosen",
                        "game.Door.inner",
                        "game.Door.byName",
                        "game.Door.slots",
                        "game.Part.dice",
                        "game.Doors.pool");
        assertThat(report.toString())
                .contains("game.Door keeps a java.lang.Thread in the field worker", "Make the field transient");
    }

    @Test
    void keepsQuietAboutWhatMayBeSaved() throws IOException {
        Path classes = PlantedSources.compile(folder, IN + """
                class Door implements Component {
                    static final Thread MAIN = null;
                    transient Thread worker;
                    Object anything; Number number; Comparable<String> key; java.util.random.RandomGenerator dice;
                    TimeUnit unit; java.nio.file.Path file; System.Logger log; Executor executor;
                    Iterator<String> steps;
                    Class<Thread> type; Optional<String> name; Deque<int[]> queue; org.joml.Vector3f place; Actor actor;
                    Overlay overlay; java.time.Instant when; NavigableMap<String, Iterable<Integer>> table;
                    final Runnable fixed = () -> end();
                    Runnable cleared; Runnable given; Runnable wrapped; Runnable named; Runnable cast;
                    SerializableRunnable next;
                    final List<Runnable> later = new ArrayList<>();
                    void give(Runnable action) { given = action; later.add(action); }
                    Runnable wrap(SerializableRunnable action) { return action; }
                    public void begin() {
                        next = () -> end();
                        cleared = null;
                        later.forEach(action -> action.run());
                        wrapped = wrap(() -> end());
                        named = new Closing();
                        cast = (SerializableRunnable) () -> end();
                        List<Runnable> local = new ArrayList<>(later); local.add(() -> {});
                    }
                }
                class Closing implements Runnable { public void run() {} }
                abstract class Steps implements Iterator<String> {}
                @PresentationOnly class Overlay { Thread painter; }
                class Unrelated { Thread thread; }""");

        assertThat(PluginCheck.standard().check(classes).findings()).isEmpty();
    }
}
