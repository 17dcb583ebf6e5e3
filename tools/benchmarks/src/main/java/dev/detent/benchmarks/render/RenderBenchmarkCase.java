package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One configuration of the rendering benchmark: which side draws how many cubes, with how many samples. */
record RenderBenchmarkCase(Side side, int cubes, int samples) {
    /** The sides. Only {@link #DETENT_WITH_SHADOWS} draws shadows. */
    enum Side {
        DETENT("Detent"),
        DETENT_BLENDED("Detent, blending between frames"),
        DETENT_COMPONENTS("Detent, a ticking component each"),
        DETENT_WITH_SHADOWS("Detent, with shadows"),
        BARE("One bare instanced draw"),
        JME_INSTANCED("jMonkeyEngine, InstancedNode"),
        JME_PLAIN("jMonkeyEngine, a Geometry each");

        final String title;

        Side(String title) {
            this.title = title;
        }

        boolean isJme() {
            return this == JME_INSTANCED || this == JME_PLAIN;
        }
    }

    /** Sets the scene up, applies the work to its renderer, and closes it. */
    <T> T run(Function<CubeWallRenderer, T> work) {
        CubeWallScene wall = new CubeWallScene(cubes);
        List<T> results = new ArrayList<>();
        Consumer<CubeWallRenderer> task = renderer -> results.add(work.apply(renderer));
        switch (side) {
            case DETENT, DETENT_BLENDED, DETENT_COMPONENTS, DETENT_WITH_SHADOWS ->
                DetentCubeRenderer.runWith(wall, samples, side, task);
            case BARE -> BareGlCubeRenderer.runWith(wall, samples, task);
            case JME_INSTANCED, JME_PLAIN -> JmeCubeRenderer.runWith(wall, samples, side == Side.JME_INSTANCED, task);
        }
        return results.get(0);
    }

    /** The picture after a few frames. A side that skipped a frame or a cube would give a different one. */
    BenchmarkPicture picture(int frames) {
        return run(renderer -> {
            IntStream.range(0, frames).forEach(frame -> renderer.frame());
            return renderer.picture();
        });
    }
}
