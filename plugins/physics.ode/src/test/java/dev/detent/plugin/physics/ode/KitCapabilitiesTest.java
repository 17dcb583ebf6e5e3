package dev.detent.plugin.physics.ode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.testkit.PhysicsBackendKit;
import dev.detent.testkit.physics.PhysicsSuite;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** How the kit treats a backend that declares nothing, or everything. */
class KitCapabilitiesTest {
    private static final class Basic implements PhysicsBackend {
        @Override
        public String id() {
            return "basic";
        }

        @Override
        public Simulation open(SimulationSettings settings) {
            return FaultyBackend.changingBodies(spec -> {
                        assertThat(spec.needs()).isEmpty();
                        return spec;
                    })
                    .open(settings);
        }
    }

    @Test
    void itPassesWithSpheresAndFixedBoxesAndTheOtherCasesAreNamedButNotRun() throws Throwable {
        PhysicsBackendKit kit = new PhysicsBackendKit() {
            @Override
            protected PhysicsBackend backend() {
                return new Basic();
            }
        };
        PrintStream standard = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        List<DynamicNode> nodes;
        try {
            System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
            nodes = kit.conformance()
                    .<DynamicNode>flatMap(suite -> ((DynamicContainer) suite).getChildren())
                    .toList();
        } finally {
            System.setOut(standard);
        }

        List<String> notRun = new ArrayList<>();
        for (DynamicNode node : nodes) {
            if (node instanceof DynamicTest test) {
                test.getExecutable().execute();
            } else {
                notRun.add(node.getDisplayName());
            }
        }
        assertThat(nodes)
                .hasSize(Stream.concat(PhysicsSuite.all().stream(), Stream.of(PhysicsSuite.portability(Map.of())))
                        .mapToInt(suite -> suite.cases().size())
                        .sum());
        assertThat(notRun)
                .contains("Not run, as basic does not declare [HULLS, MESHES]: meshes: a hull rests on a mesh")
                .noneMatch(name -> name.contains("free fall"))
                .isEqualTo(printed.toString(StandardCharsets.UTF_8).lines().toList());
    }

    @Test
    void aBackendThatDeclaresAllConstantsIsGivenNoShapeThatIsNewerThanItMayBe() {
        PhysicsBackend old = new PhysicsBackend() {
            @Override
            public String id() {
                return "old";
            }

            @Override
            public Set<PhysicsCapability> capabilities() {
                return EnumSet.allOf(PhysicsCapability.class);
            }

            @Override
            public Simulation open(SimulationSettings settings) {
                return FaultyBackend.changingBodies(spec -> {
                            assertThat(spec.needs()).doesNotContain(PhysicsCapability.CYLINDERS);
                            return spec;
                        })
                        .open(settings);
            }
        };
        PhysicsSuite suite = PhysicsSuite.all().stream()
                .filter(each -> each.name().equals("repeatability"))
                .findFirst()
                .orElseThrow();

        suite.run(suite.cases().get(0), old);
    }
}
