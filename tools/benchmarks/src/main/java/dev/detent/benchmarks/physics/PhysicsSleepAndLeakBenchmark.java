package dev.detent.benchmarks.physics;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.quantile;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Physics;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.Shape;
import dev.detent.plugin.Data;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Measures what sleeping bodies cost on one backend, and whether destroyed bodies and worlds leak memory. */
public final class PhysicsSleepAndLeakBenchmark {
    private static final int BODIES = 1_000_000;
    private static final int BODIES_A_FRAME = 200;
    private static final int WORLDS = 200;

    private final String backend;

    private PhysicsSleepAndLeakBenchmark(String backend) {
        this.backend = backend;
    }

    /** Prints rows of a Markdown table. The heap must be fixed and touched beforehand, so that it hides no growth. */
    public static void main(String[] arguments) throws IOException {
        PhysicsSleepAndLeakBenchmark costs = new PhysicsSleepAndLeakBenchmark(arguments[0]);
        costs.printChurn();
        costs.printWorlds();
        costs.printSleepers(100);
        costs.printSleepers(10_000);
    }

    private void printSleepers(int count) {
        try (Engine engine = start()) {
            Physics physics = engine.service(Physics.class);
            ActorSpec box = ActorSpec.of("box").with(physics.body(BodySpec.of(new Shape.Box(1, 1, 1))));
            for (int i = 0; i < count; i++) {
                int row = i / 100;
                engine.world().spawn(box.at(new Vector3f(i % 100 * 2 - 100, 0.5f, row * 2 - 100)));
            }
            engine.runFrames(120, WorkloadRunner.HERTZ);
            WorkloadRunner.check(
                    "sleepers",
                    engine.world().components(Body.class).stream()
                            .filter(Body::isSleeping)
                            .count(),
                    count);
            double[] micros = new double[200];
            for (int i = 0; i < micros.length; i++) {
                long start = System.nanoTime();
                engine.runFrames(10, WorkloadRunner.HERTZ);
                micros[i] = (System.nanoTime() - start) / 1e4;
            }
            row(
                    String.format(Locale.ROOT, "A frame with %,d sleeping bodies", count),
                    "%.1f us",
                    quantile(micros, 0.5));
        }
    }

    private void printChurn() throws IOException {
        try (Engine engine = start()) {
            printGrowth("1,000,000 bodies", BODIES / BODIES_A_FRAME, () -> {
                List<Actor> actors = spawnBodies(engine);
                engine.runFrames(1, WorkloadRunner.HERTZ);
                actors.forEach(Actor::destroy);
            });
        }
    }

    private void printWorlds() throws IOException {
        printGrowth("200 worlds", WORLDS, () -> {
            try (Engine engine = start()) {
                spawnBodies(engine);
                engine.runFrames(2, WorkloadRunner.HERTZ);
            }
        });
    }

    /** Warms up with half as many rounds first, so that pools are full and code is compiled. */
    private void printGrowth(String what, int rounds, Runnable round) throws IOException {
        IntStream.range(0, rounds / 2).forEach(i -> round.run());
        long heap = BenchmarkJvm.liveHeap();
        long resident = residentBytes();
        IntStream.range(0, rounds).forEach(i -> round.run());
        row("Heap growth over " + what, "%.0f kB", (BenchmarkJvm.liveHeap() - heap) / 1e3);
        row("Growth of the whole process over " + what, "%.0f kB", (residentBytes() - resident) / 1e3);
    }

    /** Bodies on the floor with every kind of shape, some with joints, listeners and ignored partners. */
    private static List<Actor> spawnBodies(Engine engine) {
        Physics physics = engine.service(Physics.class);
        Shape hull = Shape.hull(-0.5f, -0.5f, -0.5f, 0.5f, -0.5f, -0.5f, 0, -0.5f, 0.5f, 0, 0.5f, 0);
        Shape box = new Shape.Box(1, 1, 1);
        List<BodySpec> kinds = List.of(
                BodySpec.of(box),
                BodySpec.of(new Shape.Sphere(0.5f)),
                BodySpec.of(new Shape.Capsule(0.3f, 1)),
                BodySpec.of(hull),
                BodySpec.of(Shape.compound(List.of(new CompoundShape.Part(box, new Vector3f(), new Quaternionf())))),
                BodySpec.of(Shape.mesh(new float[] {0, 0, 0, 0, 0, 1, 1, 0, 0}, new int[] {0, 1, 2}))
                        .withMotion(Motion.STATIC),
                BodySpec.of(box).withMotion(Motion.KINEMATIC).withTrigger(true));
        List<Actor> actors = new ArrayList<>();
        Body previous = null;
        for (int i = 0; i < BODIES_A_FRAME; i++) {
            ActorSpec spec = ActorSpec.of("thing." + i).at(new Vector3f(2 * i - 200, 0.49f, 0));
            Actor actor = engine.world().spawn(spec.with(physics.body(kinds.get(i % kinds.size()))));
            Body body = actor.findComponent(Body.class).orElseThrow();
            if (previous != null && i % kinds.size() == 1) {
                body.join(JointSpec.of(JointSpec.Kind.HINGE), previous);
                body.addContactListener(contact -> {});
            } else if (previous != null && i % kinds.size() == 3) {
                body.setIgnored(previous, true);
            }
            previous = body;
            actors.add(actor);
        }
        physics.overlap(hull, new Vector3f(), new Quaternionf(), QueryFilter.solids());
        return actors;
    }

    private Engine start() {
        Engine engine = Engine.builder()
                .workers(0)
                .setting("physics", "backend", Data.of(backend))
                .build();
        BodySpec floor = BodySpec.of(new Shape.Box(500, 2, 500)).withMotion(Motion.STATIC);
        engine.world()
                .spawn(ActorSpec.of("floor")
                        .at(new Vector3f(0, -1, 0))
                        .with(engine.service(Physics.class).body(floor)));
        return engine;
    }

    private void row(String figure, String format, double value) {
        line("| `%s` | %s | " + format + " |", backend, figure, value);
    }

    private static long residentBytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
