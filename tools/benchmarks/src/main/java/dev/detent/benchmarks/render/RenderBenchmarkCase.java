package dev.detent.benchmarks.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One configuration of the rendering benchmark: which side draws how many cubes, with how many samples. */
record RenderBenchmarkCase(Side side, int cubes, int samples) {
    /** The sides. Only {@link #DETENT_WITH_SHADOWS} draws shadows. */
    enum Side {
        DETENT("Detent"),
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

    /** Sets the scene up, and closes it after the work. */
    void runWith(Consumer<CubeWallRenderer> work) {
        CubeWallScene wall = new CubeWallScene(cubes);
        switch (side) {
            case DETENT, DETENT_COMPONENTS, DETENT_WITH_SHADOWS ->
                DetentCubeRenderer.runWith(wall, samples, side, work);
            case BARE -> BareGlCubeRenderer.runWith(wall, samples, work);
            case JME_INSTANCED, JME_PLAIN -> JmeCubeRenderer.runWith(wall, samples, side == Side.JME_INSTANCED, work);
        }
    }

    /** The picture after a few frames. A side that skipped a frame or a cube would give a different one. */
    CubeWallPicture picture(int frames) {
        List<CubeWallPicture> taken = new ArrayList<>();
        runWith(cubeRenderer -> {
            IntStream.range(0, frames).forEach(frame -> cubeRenderer.frame());
            taken.add(cubeRenderer.picture());
        });
        return taken.get(0);
    }
}
