package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each rule catches a planted violation, and lets its innocent neighbour pass. */
class PlantedViolationsTest {
    private static final String SCHEDULER = "dev.detent.tick.scheduler.TickScheduler";

    @TempDir
    Path folder;

    private JavaClasses planted;

    @Test
    void aModuleThatReachesOutsideItsRowIsCaught() throws IOException {
        plant(
                "package dev.detent.world; class Upward { dev.detent.physics.Body[] bodies; }",
                "package dev.detent.tick; class Mathematical { org.joml.Vector3f vector; }",
                "package dev.detent.scene; class Stranger { org.assertj.core.api.Assertions library; }",
                "package dev.detent.sound; class Homeless {}",
                "package dev.detent.physics; class Fine { dev.detent.tick.TickSpec tick; org.joml.Vector3f v; }");

        assertCaught(SdkRules.modulesUseOnlyWhatTheirRowAllows(), "Upward", "Mathematical", "Stranger", "Homeless");
    }

    @Test
    void physicsOrRenderSeeingTheOtherOrTheSchedulerIsCaught() throws IOException {
        plant(
                "package dev.detent.render; public class Peeking { dev.detent.physics.Body body; }",
                "package dev.detent.plugin.physics.ode; class Drawing { dev.detent.render.Peeking render; }",
                "package dev.detent.physics; class Scheduling { " + SCHEDULER + " scheduler; }",
                "package dev.detent.plugin.gameplay; class Fine { dev.detent.render.Peeking a; }");

        assertCaught(SdkRules.physicsAndRenderStayApart(), "Peeking", "Drawing", "Scheduling");
    }

    @Test
    void aModuleThatNamesABackendOrABindingIsCaught() throws IOException {
        plant(
                "package dev.detent.launcher; class Partial { dev.detent.plugin.physics.physx.PhysxBackend b; }",
                "package dev.detent.physics; class Bound { physx.common.PxVec3 vector; }",
                "package dev.detent.plugin.physics.physx; class Fine { physx.common.PxVec3 vector; }");

        assertCaught(SdkRules.modulesNameNoBackend(), "Partial", "Bound");
    }

    @Test
    void simulationCodeThatReadsTheClockOrUnseededRandomNumbersIsCaught() throws IOException {
        plant(
                "package dev.detent.world; class Timed { long now = System.nanoTime(); }",
                "package dev.detent.plugin.gameplay; class Lucky { double roll = Math.random(); }",
                "package dev.detent.launcher; class Fine { long now = System.nanoTime(); }");

        assertCaught(SdkRules.simulationIsRepeatable(), "Timed", "Lucky");
    }

    @Test
    void simulationCodeWhoseMathematicsMayVaryIsCaught() throws IOException {
        plant(
                "package dev.detent.physics; class Curved { double bend = Math.tanh(1); }",
                "package dev.detent.world; class Turned { Object turn = new org.joml.Quaternionf().rotateY(1); }",
                "package dev.detent.render; class Fine { double light = Math.pow(0.5, 2.2); }");

        assertCaught(SdkRules.simulationUsesExactMath(), "Curved", "Turned");
    }

    @Test
    void pacingByAClockThatCanBeSetBackIsCaught() throws IOException {
        plant(
                "package dev.detent.launcher; class Dated { long now = System.currentTimeMillis(); }",
                "package dev.detent.launcher; class Parked { { java.util.concurrent.locks"
                        + ".LockSupport.parkUntil(1); } }",
                "package dev.detent.launcher; class Fine { long now = System.nanoTime(); }");

        assertCaught(SdkRules.all(), "Dated", "Parked");
    }

    @Test
    void twoTopLevelClassesWithOneSimpleNameAreCaught() throws IOException {
        plant(
                "package dev.detent.world; class Twin {}",
                "package dev.detent.render; class Twin {}",
                "package dev.detent.scene; class Fine { class Twin {} }");

        assertCaught(SdkRules.classNamesAreUnique(), "Twin");
        assertThat(faults(SdkRules.classNamesAreUnique()))
                .singleElement()
                .asString()
                .contains("dev.detent.world.Twin", "dev.detent.render.Twin");
    }

    @Test
    void aCycleBetweenPackagesIsCaught() throws IOException {
        plant(
                "package game; public class Hen { game.nest.Egg egg; }",
                "package game.nest; public class Egg { game.Hen h; }");

        assertThat(faults(PluginRules.of(Rule.PACKAGE_CYCLE)))
                .hasSize(2)
                .allSatisfy(fault -> assertThat(fault).contains("cycle game -> game.nest -> game", "Hen", "Egg"));
        assertThat(faults(PluginRules.all())).containsAll(faults(PluginRules.of(Rule.PACKAGE_CYCLE)));
        assertThat(faults(SdkRules.all())).containsAll(faults(PluginRules.of(Rule.PACKAGE_CYCLE)));
    }

    @Test
    void aPluginThatUsesAPackageThatIsNotExportedToAllIsCaught() throws IOException {
        plant(
                "package game; class Prying { dev.detent.world.spawn.SpawnPlan world; }",
                "package dev.detent.plugin.gameplay; class Favoured { dev.detent.world.runtime.WorldHost host; }",
                "package dev.detent.engine; class Trusted { dev.detent.world.runtime.WorldHost host; }",
                "package game; class Fine { dev.detent.world.World world; }");

        assertCaught(PluginRules.of(Rule.INTERNAL_PACKAGE), "Prying", "Favoured");
    }

    @Test
    void aBindingInAnExportedSignatureIsCaught() throws IOException {
        plant(
                "module game { exports game; }",
                "package game; public interface Returning { physx.common.PxVec3[] vectors(); }",
                "package game; public interface Taking { void take(java.util.List<physx.common.PxVec3> list); }",
                "package game; public class Extending extends physx.common.PxVec3 {}",
                "package game; public class Holding { protected physx.common.PxVec3 vector; }",
                "package game; public class Fine { private physx.common.PxVec3 vector; }",
                "package game.inner; public class Hidden { public physx.common.PxVec3 vector; }");

        assertCaught(PluginRules.of(Rule.BINDING_IN_API), "Returning", "Taking", "Extending", "Holding");
    }

    @Test
    void mutableStaticStateIsCaught() throws IOException {
        String in = "package game; import java.util.*; import java.util.concurrent.atomic.*; ";
        plant(
                in + "class Counter { static int count; }",
                in + "class Registry { static final Map<String, String> ALL =\n new HashMap<>(); }",
                in + "class Atomic { static final AtomicLong NEXT = new AtomicLong(); }",
                in + "class Scratch { static final org.joml.Vector3f SHARED = new org.joml.Vector3f(); }",
                in + "class Table { static final int[] OPEN = {1}; }",
                in + "class Singleton { static final Singleton ONE = new Singleton(); int score; }",
                in + "class GameNatives { static boolean loaded; }",
                in + """
                        class Fine {
                            static final List<String> NAMES = List.of("a");
                            static final Set<String> SORTED = Collections.unmodifiableSet(new TreeSet<>(NAMES));
                            private static final int[] TABLE = {1};
                            enum Kind { ONE }
                        }""");

        assertCaught(
                PluginRules.of(Rule.MUTABLE_STATIC), "Counter", "Registry", "Atomic", "Scratch", "Table", "Singleton");
    }

    @Test
    void iterationInHashOrderIsCaught() throws IOException {
        String in = "package game; import java.util.*; ";
        plant(
                in + "class Loop { Set<String> s = new HashSet<>();\n void f() { for (String x : s) {} } }",
                in + "class Values { Map<String, String> m = new HashMap<>();\n void f() { m.values().stream(); } }",
                in + "class Table { static final Map<Long, Long> M = Map.of(1L, 2L);\n { M.forEach((k, v) -> {}); } }",
                in + "class Literal { void f() { for (int x : Set.of(1, 2)) {} } }",
                in + "class Typed { void f(HashSet<String> s) { s.forEach(x -> {}); } }",
                in + "class Local { void f() { Set<Object> s = Collections.newSetFromMap(new IdentityHashMap<>());\n"
                        + " s.iterator(); } }",
                in + """
                        class Fine {
                            Set<String> seen = new HashSet<>();
                            Set<String> linked = Set.of();
                            Map<String, String> sorted = new TreeMap<>(Map.of("a", "b"));
                            void f(Set<String> given, List<String> list) {
                                linked = new LinkedHashSet<>();
                                linked.forEach(name -> seen.add(name));
                                list.stream().filter(seen::contains);
                                sorted.values().stream();
                                new TreeSet<>(seen).stream();
                                for (String name : given) {}
                            }
                        }""");
        assertGameCaught(PluginRules.of(Rule.HASH_ORDER), "Loop", "Values", "Table", "Literal", "Typed", "Local");
    }

    @Test
    void serviceLoaderOutsideTheHostIsCaught() throws IOException {
        String body = " { Object found = java.util.ServiceLoader.load(Runnable.class); }";
        plant("package game; class Seeking" + body, "package dev.detent.plugin.host; class Fine" + body);

        assertCaught(PluginRules.of(Rule.SERVICE_LOADER), "Seeking");
    }

    @Test
    void everyWayToTheWallClockIsCaught() throws IOException {
        plant(
                holder("Millis", "System.currentTimeMillis()"),
                holder("Referred", "(java.util.function.LongSupplier) System::nanoTime"),
                holder("Now", "java.time.Instant.now()"),
                holder("Clocked", "java.time.Clock.systemUTC()"),
                holder("Dated", "new java.util.Date()"),
                holder("Fine", "java.time.Duration.ofSeconds(new java.util.Date(0).getTime())"));

        assertGameCaught(PluginRules.of(Rule.WALL_CLOCK), "Millis", "Referred", "Now", "Clocked", "Dated");
    }

    @Test
    void everyUnseededRandomSourceIsCaught() throws IOException {
        plant(
                holder("Plain", "new java.util.Random()"),
                holder("Local", "java.util.concurrent.ThreadLocalRandom.current()"),
                holder("Unique", "java.util.UUID.randomUUID()"),
                holder("Named", "java.util.random.RandomGenerator.of(\"Random\")"),
                holder("Secure", "new java.security.SecureRandom()"),
                holder("Fine", "new java.util.SplittableRandom(7).nextInt()"));

        assertGameCaught(PluginRules.of(Rule.UNSEEDED_RANDOM), "Plain", "Local", "Unique", "Named", "Secure");
    }

    @Test
    void aDescriptorThatLeavesItsRowIsCaught() throws IOException {
        Path classes = PlantedSources.compile(
                folder,
                """
                module dev.detent.tick.scheduler {
                    requires org.joml;
                    requires java.logging;
                    exports dev.detent.tick.scheduler.a;
                    exports dev.detent.tick.scheduler.b;
                    exports other;
                    exports dev.detent.tick.scheduler.c to dev.detent.plugin.gameplay;
                }""",
                "package dev.detent.tick.scheduler.a; class A {}",
                "package dev.detent.tick.scheduler.b; class B {}",
                "package dev.detent.tick.scheduler.c; class C {}",
                "package other; class D {}");

        assertThat(ModuleDescriptorRules.violations(classes))
                .map(fault -> fault.substring("dev.detent.tick.scheduler ".length()))
                .containsExactly(
                        "exports 3 packages, and the most is 2",
                        "exports dev.detent.tick.scheduler.c to the plugin dev.detent.plugin.gameplay",
                        "exports other, which is not named after it",
                        "requires java.logging, which its row does not allow",
                        "requires org.joml, which its row does not allow");
    }

    @Test
    void physicsMayExportOnlyItsLedgerOfTouchesToPluginsAndOnlyToItsBackends() throws IOException {
        Path classes = PlantedSources.compile(
                folder,
                """
                module dev.detent.physics {
                    exports dev.detent.physics.touch to dev.detent.plugin.physics.ode, dev.detent.plugin.gameplay;
                    exports dev.detent.physics.step to dev.detent.plugin.physics.ode;
                }""",
                "package dev.detent.physics.touch; class A {}",
                "package dev.detent.physics.step; class B {}");

        assertThat(ModuleDescriptorRules.violations(classes))
                .map(fault -> fault.substring("dev.detent.physics ".length()))
                .containsExactly(
                        "exports dev.detent.physics.step to the plugin dev.detent.plugin.physics.ode",
                        "exports dev.detent.physics.touch to the plugin dev.detent.plugin.gameplay");
    }

    @Test
    void aMissingDescriptorAnUnknownModuleAndAPassedOnBindingAreCaught() throws IOException {
        String passing = "module dev.detent.plugin.physics.physx { requires transitive de.fabmax.physxjni; }";

        assertThat(ModuleDescriptorRules.violations(folder)).containsExactly(folder + " has no module descriptor");
        assertThat(ModuleDescriptorRules.violations(PlantedSources.compile(folder, "module dev.detent.sound {}")))
                .containsExactly("dev.detent.sound is not in the table");
        assertThat(ModuleDescriptorRules.violations(PlantedSources.compile(folder, passing)))
                .containsExactly("dev.detent.plugin.physics.physx passes on the binding de.fabmax.physxjni");
    }

    @Test
    void gameplayThatUsesABackendIsCaughtAndTheBackendsOwnCodeIsNot() throws IOException {
        plant(
                "package game; class Stock { dev.detent.plugin.physics.physx.PhysxBackend backend; }",
                "package game; class Bound { physx.common.PxVec3 vector; }",
                "package game; class Painting { Runnable flush = org.lwjgl.opengl.GL11::glFlush; }",
                "package game; class Stepping { dev.detent.physics.Simulation simulation; }",
                "package game; class Drawing { dev.detent.render.Renderer renderer; }",
                "package game; class Partial { game.jolt.Jolt backend; }",
                "package game; class Fine { dev.detent.physics.Physics physics; dev.detent.physics.PhysicsBackend b; }",
                "package game.jolt; public abstract class Jolt implements dev.detent.physics.PhysicsBackend {}",
                "package game.jolt.inner; class Below { dev.detent.physics.Simulation s; shared.Reached helper; }",
                "package shared; public class Reached { physx.common.PxVec3 vector; }");

        assertGameCaught(
                PluginRules.of(Rule.BACKEND_USE), "Stock", "Bound", "Painting", "Stepping", "Drawing", "Partial");
    }

    @Test
    void gameplayThatUsesTheSchedulerIsCaught() throws IOException {
        plant(
                holder("Scheduling", SCHEDULER + ".builder()"),
                "package game; class Fine { dev.detent.tick.TickControl control; }");

        assertCulprits(PluginRules.of(Rule.SCHEDULER_USE), PluginRules.errors(), "Scheduling");
    }

    @Test
    void aProviderThatIsDeclaredNowhereIsCaughtAndAHelperIsNot() throws IOException {
        String body =
                " implements dev.detent.plugin.Plugin { public void install(dev.detent.plugin.PluginContext c) {} }";
        plant(
                "package game; public class Forgotten" + body,
                "package game; abstract class Base" + body,
                "package game; class Helper" + body,
                holder("Fine", "new Helper()"));

        assertCaught(PluginRules.of(Rule.PROVIDER), "Forgotten");
    }

    @Test
    void aRuleRefusesToPassOnNoClasses() {
        JavaClasses none = new ClassFileImporter().importPath(folder);

        assertThatThrownBy(() -> PluginRules.all().check(none)).hasMessageContaining("failed to check any classes");
    }

    private void plant(String... sources) throws IOException {
        planted = new ClassFileImporter().importPath(PlantedSources.compile(folder, sources));
    }

    private void assertCaught(ArchRule rule, String... culprits) {
        assertCulprits(rule, SdkRules.all(), culprits);
    }

    private void assertGameCaught(ArchRule rule, String... culprits) {
        assertCulprits(rule, PluginRules.all(), culprits);
    }

    /** The rule blames exactly these classes, and so does the whole set that it is part of. */
    private void assertCulprits(ArchRule rule, ArchRule whole, String... culprits) {
        List<String> faults = faults(rule);
        assertThat(faults.stream()
                        .map(fault -> fault.replaceFirst("^[^<]*<[a-z0-9.]*([A-Z]\\w*).*", "$1"))
                        .distinct())
                .containsExactlyInAnyOrder(culprits);
        assertThat(faults(whole)).containsAll(faults);
    }

    private List<String> faults(ArchRule rule) {
        return rule.evaluate(planted).getFailureReport().getDetails();
    }

    private static String holder(String name, String expression) {
        return "package game; class " + name + " { Object value = " + expression + "; }";
    }
}
