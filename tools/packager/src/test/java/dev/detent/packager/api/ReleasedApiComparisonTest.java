package dev.detent.packager.api;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedApiComparisonTest {
    private static final String SDK_ONLY = "/** Only the SDK\n * implements it. */ ";
    private static final String FOR_USERS = "/** Users implement it. */ ";
    private static final Map<String, String> RELEASE = Map.of(
            "module-info",
            "module doors { requires transitive java.logging; exports open; exports more; exports inner to java.sql; }",
            "open.Door",
            """
            public class Door {
                public int width;
                public Door() {}
                public void shut() {}
                public void slam() {}
                public java.util.List<String> keys(java.util.Set<String> of) { return null; }
                %s public interface Handle {}
            }""".formatted(SDK_ONLY),
            "open.Lock",
            SDK_ONLY + "public interface Lock {}",
            "open.Frame",
            SDK_ONLY + "public interface Frame {}",
            "open.Gate",
            FOR_USERS + "public interface Gate extends Frame {}",
            "open.Guard",
            FOR_USERS + "public interface Guard { default void nap() {} }",
            "open.Porter",
            FOR_USERS + "public interface Porter {}",
            "more.Bell",
            "public class Bell { public static final int RINGS = 2; public static final String TONE = \"A\"; }",
            "more.Porch",
            """
            public class Porch {
                public record Size(int width, int height) {}
                public @interface Painted { int coats() default 1; }
                public interface Guest {}
                public interface Post extends java.util.function.Supplier<String> {}
                public java.util.List<java.util.List<String>> steps;
            }""",
            "inner.Hinge",
            "public class Hinge { public void creak() {} }");

    private static List<ApiModule> released;

    @TempDir
    Path folder;

    @BeforeAll
    static void release(@TempDir Path baseline) throws IOException {
        released = CompiledRelease.release(baseline, RELEASE);
    }

    @Test
    void additionsAndChangesToWhatIsNotExportedPass() throws IOException {
        String door = requireNonNull(RELEASE.get("open.Door"))
                .replace("public int width;", "public int width, height; public void knock() {}")
                .replace("Handle {}", "Handle { void turn(); }");

        assertThat(breaks(Map.of(
                        "open.Door",
                        door,
                        "open.Key",
                        "public interface Key extends Runnable { void cut(); }",
                        "open.Lock",
                        SDK_ONLY + "public interface Lock extends Runnable { void pick(); }",
                        "open.Porter",
                        FOR_USERS + "public interface Porter { default void bow() {} }",
                        "inner.Hinge",
                        "class Hinge {}")))
                .isEmpty();
    }

    @Test
    void changesToMembersThatUsersCannotSeePass(@TempDir Path old) throws IOException {
        String type = """
                public class Safe {
                    private static final int DIGITS = %2$d;
                    private java.util.List<%1$s> contents;
                    Safe(%1$s code) {}
                    java.util.List<%1$s> open() { return contents; }
                    void turn(%1$s by) {}
                    private record Dial(%1$s position%2$d) {}
                    static class Bolt { public java.util.List<%1$s> pins; }
                }""";
        String module = "module safes { exports open; }";

        assertThat(ReleasedApiComparison.breaks(
                        CompiledRelease.release(
                                old, Map.of("module-info", module, "open.Safe", type.formatted("String", 4))),
                        CompiledRelease.release(
                                folder, Map.of("module-info", module, "open.Safe", type.formatted("Long", 6))),
                        List.of()))
                .isEmpty();
    }

    @Test
    void whatWouldBreakACallerIsCaught() throws IOException {
        assertThat(breaks(Map.of("open.Door", """
                        public class Door {
                            public long width;
                            public Door(int width) {}
                            public void slam() throws Exception {}
                            public java.util.List<Integer> keys(java.util.Set<Long> of) { return null; }
                        }""")))
                .containsExactly(
                        "open.Door$Handle: class removed",
                        "open.Door.Door(): constructor removed",
                        "open.Door.keys(java.util.Set): type arguments changed",
                        "open.Door.shut(): method removed",
                        "open.Door.slam(): method now throws checked exception",
                        "open.Door.width: field type changed");
    }

    @Test
    void anAbstractMethodThatUsersWouldHaveToImplementIsCaughtWhateverTheNewCommentSays() throws IOException {
        assertThat(breaks(Map.of(
                        "open.Guard", SDK_ONLY + "public interface Guard { void nap(); void watch(); }",
                        "open.Frame", SDK_ONLY + "public interface Frame { void paint(); }",
                        "open.Porter", FOR_USERS + "public interface Porter extends Runnable {}")))
                .contains(
                        "open.Frame.paint(): method added to interface",
                        "open.Guard.nap(): method now abstract",
                        "open.Guard.watch(): method added to interface")
                .anyMatch(line -> line.startsWith("open.Porter"));
    }

    @Test
    void aConstantWithAnotherValueIsCaughtSinceCallersHaveTheOldOneCompiledIn() throws IOException {
        String bell = requireNonNull(RELEASE.get("more.Bell")).replace("RINGS = 2", "RINGS = 3");

        assertThat(breaks(Map.of("more.Bell", bell))).containsExactly("more.Bell.RINGS: constant value changed");
    }

    @Test
    void whatOnlyAClassFilesAttributesShowIsCaught() throws IOException {
        assertThat(breaks(Map.of("more.Porch", """
                        public class Porch {
                            public record Size(int height, int width) {}
                            public @interface Painted { int coats(); }
                            public sealed interface Guest {}
                            record Postman() implements Guest {}
                            public interface Post extends java.util.function.Supplier<Integer> {}
                            public java.util.List<java.util.List<Integer>> steps;
                        }""")))
                .containsExactly(
                        "more.Porch$Guest: now sealed",
                        "more.Porch$Painted.coats(): annotation default removed",
                        "more.Porch$Post: type arguments of java.util.function.Supplier changed",
                        "more.Porch$Size: record components changed",
                        "more.Porch.steps: type arguments changed");
    }

    @Test
    void aNewElementOfAnAnnotationIsABreakOnlyWithoutADefault() throws IOException {
        String porch = requireNonNull(RELEASE.get("more.Porch"))
                .replace("default 1;", "default 1; boolean dry() default true; String colour();");

        assertThat(breaks(Map.of("more.Porch", porch)))
                .singleElement()
                .asString()
                .contains("Painted.colour()");
    }

    @Test
    void aDescriptorThatGivesLessIsCaught() throws IOException {
        assertThat(breaks(Map.of("module-info", "module doors { exports open; exports more to java.sql; }")))
                .containsExactly("doors: no longer exports more", "doors: no longer requires transitive java.logging");
    }

    @Test
    void anEmptyBaselineIsRefusedSinceEverythingWouldPass() {
        assertThatThrownBy(() -> ReleasedApiComparison.breaks(ApiModule.below(folder), released, List.of()))
                .hasMessageContaining("no jar that exports");
    }

    private List<String> breaks(Map<String, String> changes) throws IOException {
        Map<String, String> types = new HashMap<>(RELEASE);
        types.putAll(changes);
        return ReleasedApiComparison.breaks(released, CompiledRelease.release(folder, types), List.of());
    }
}
