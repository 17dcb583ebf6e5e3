package dev.detent.plugin.render.software;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Overlay;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.testkit.RenderBackendKit;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The kit can fail: each of these backends is the software one with a single fault, which one rule must find. */
class WrongBackendsTest {
    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("up is up", reading((picture, x, y) -> picture.argb(x, picture.height() - 1 - y))),
                arguments("exactly its colour", reading((picture, x, y) -> picture.argb(x, y) & ~1)),
                arguments("opaque background", reading((picture, x, y) -> picture.argb(x, y) & 0xffffff)),
                arguments(
                        "near hides far",
                        seeing(
                                "viewProjection",
                                real -> new Matrix4f().scaling(1, 1, -1).mul(real.viewProjection()))),
                arguments("mirrored node", batches("isMirrored", real -> false)),
                arguments("has a back", materials(material -> material.doubleSided(true))),
                arguments("from the sky above", seeing("groundLight", Snapshot::skyLight)),
                arguments(
                        "lights add up", seeing("lights", real -> real.lights().subList(0, 1))),
                arguments("half-covered pixel", seeing("samples", real -> 1)),
                arguments("hard edges", seeing("samples", real -> 4)),
                arguments("out of view casts", seeing("shadowDraws", Snapshot::draws)),
                arguments(
                        "on several maps",
                        seeing("shadowMaps", real -> real.shadowMaps().subList(0, 1))),
                arguments("fog thickens downwards", seeing("fog", real -> Optional.empty())),
                arguments("GGX", materials(material -> material.roughness(0.4f))),
                arguments("green is up", materials(material -> material.normalScale(-1))),
                arguments("by its strength", materials(material -> material.occlusionStrength(1))),
                arguments("follows its joints", UnaryOperator.<Renderer>identity()),
                arguments("morph targets add up", UnaryOperator.<Renderer>identity()),
                arguments("below its cutoff", materials(material -> material.alphaCutoff(0.5f))),
                arguments(
                        "one pixel wide",
                        seeing("overlay", real -> with(Overlay.class, real.overlay(), "copyLines", () -> null))),
                arguments("latest moves", firstPictureOnly()),
                arguments("device objects go", answering("residentObjects", () -> 1)),
                arguments("sends nothing", answering("uploadedBytes", new AtomicLong()::incrementAndGet)),
                arguments("distant pattern", textures(texture -> texture.withMipmaps(false))),
                arguments("smoothed apart", textures(texture -> texture.withSmoothing(texture.isSmooth()))),
                arguments("only if asked", textures(texture -> texture.withMipmapBlending(true))),
                arguments("blends in linear light", UnaryOperator.<Renderer>identity()));
    }

    /** It declares every capability, so an unchanged renderer has a fault too: a claim that it cannot keep. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aRuleFindsTheFault(String rule, UnaryOperator<Renderer> fault) {
        try (Stream<DynamicNode> topics =
                kit(Set.of(RenderCapability.values()), fault).conformance()) {
            DynamicTest test = tests(topics)
                    .filter(each -> each.getDisplayName().contains(rule))
                    .findFirst()
                    .orElseThrow();

            assertThatThrownBy(test.getExecutable()::execute)
                    .isInstanceOf(AssertionError.class)
                    .hasMessageStartingWith("Not true: " + test.getDisplayName())
                    .hasMessageNotContaining("It threw");
        }
    }

    @Test
    void aBackendThatDeclaresNothingIsHeldOnlyToTheBasics() throws Throwable {
        try (Stream<DynamicNode> topics =
                kit(Set.of(), seeing("samples", real -> 1)).conformance()) {
            List<DynamicTest> tests = tests(topics).toList();

            assertThat(tests)
                    .extracting(DynamicTest::getDisplayName)
                    .contains("near hides far, in either order")
                    .noneMatch(name -> name.contains("shadow") || name.contains("texture"));
            for (DynamicTest test : tests) {
                test.getExecutable().execute();
            }
        }
    }

    private static Stream<DynamicTest> tests(Stream<? extends DynamicNode> nodes) {
        return nodes.flatMap(node ->
                node instanceof DynamicContainer group ? tests(group.getChildren()) : Stream.of((DynamicTest) node));
    }

    private static RenderBackendKit kit(Set<RenderCapability> declared, UnaryOperator<Renderer> fault) {
        RenderBackend faulty =
                with(RenderBackend.class, new SoftwareBackend(), "open", () -> fault.apply(new SoftwareRenderer()));
        return new RenderBackendKit() {
            @Override
            protected RenderBackend backend() {
                return with(RenderBackend.class, faulty, "capabilities", () -> declared);
            }
        };
    }

    interface Pixels {
        int argb(Picture real, int x, int y);
    }

    private static UnaryOperator<Renderer> reading(Pixels pixels) {
        return real -> with(Renderer.class, real, "read", () -> {
            Picture picture = real.read();
            int[] argb = new int[picture.width() * picture.height()];
            Arrays.setAll(argb, i -> pixels.argb(picture, i % picture.width(), i / picture.width()));
            return Picture.of(picture.width(), picture.height(), argb);
        });
    }

    private static UnaryOperator<Renderer> firstPictureOnly() {
        Map<Renderer, Picture> first = new HashMap<>();
        return real -> with(Renderer.class, real, "read", () -> first.computeIfAbsent(real, Renderer::read));
    }

    private static UnaryOperator<Renderer> answering(String method, Supplier<Object> answer) {
        return real -> with(Renderer.class, real, method, answer);
    }

    private static UnaryOperator<Renderer> materials(UnaryOperator<Material.Builder> change) {
        return batches(
                "material", real -> change.apply(real.material().toBuilder()).build());
    }

    private static UnaryOperator<Renderer> textures(UnaryOperator<Texture> change) {
        return materials(material -> material.baseColorTexture(
                change.apply(material.build().baseColorTexture().orElseThrow())));
    }

    private static UnaryOperator<Renderer> batches(String method, Function<Batch, Object> answer) {
        return seeing(
                "draws",
                snapshot -> snapshot.draws().stream()
                        .map(draw -> {
                            Object wrong = answer.apply(draw.batch());
                            Batch batch = with(Batch.class, draw.batch(), method, () -> wrong);
                            return with(Draw.class, draw, "batch", () -> batch);
                        })
                        .toList());
    }

    private static UnaryOperator<Renderer> seeing(String method, Function<Snapshot, Object> answer) {
        return real -> new Renderer() {
            @Override
            public void draw(Snapshot snapshot) {
                Object wrong = answer.apply(snapshot);
                real.draw(with(Snapshot.class, snapshot, method, () -> wrong));
            }

            @Override
            public Picture read() {
                return real.read();
            }
        };
    }

    /** An object like another, but for one method. */
    private static <T> T with(Class<T> type, T real, String name, Supplier<Object> answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, values) -> method.getName().equals(name) ? answer.get() : method.invoke(real, values)));
    }
}
