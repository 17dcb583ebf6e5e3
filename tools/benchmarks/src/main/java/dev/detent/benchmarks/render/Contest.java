package dev.detent.benchmarks.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What one trial draws, and who draws it. */
record Contest(Side side, int cubes, int samples) {
    /** The contestants. None but {@link #DETENT_WITH_SHADOWS} draws shadows. */
    enum Side {
        DETENT("Detent"),
        DETENT_COMPONENTS("Detent, a ticking component each"),
        DETENT_WITH_SHADOWS("Detent, with shadows"),
        BARE("One bare instanced draw"),
        MONKEY_INSTANCED("jMonkeyEngine, InstancedNode"),
        MONKEY_PLAIN("jMonkeyEngine, a Geometry each");

        final String title;

        Side(String title) {
            this.title = title;
        }

        boolean isMonkey() {
            return this == MONKEY_INSTANCED || this == MONKEY_PLAIN;
        }
    }

    /** Sets the scene up, and closes it after the work. */
    void lend(Consumer<Painter> work) {
        CubeField field = new CubeField(cubes);
        switch (side) {
            case DETENT, DETENT_COMPONENTS, DETENT_WITH_SHADOWS -> DetentPainter.lend(field, samples, side, work);
            case BARE -> BarePainter.lend(field, samples, work);
            case MONKEY_INSTANCED, MONKEY_PLAIN ->
                MonkeyPainter.lend(field, samples, side == Side.MONKEY_INSTANCED, work);
        }
    }

    /** The picture after a few frames, by when a side that skipped a frame or a cube would show it. */
    Pixels picture(int frames) {
        List<Pixels> taken = new ArrayList<>();
        lend(painter -> {
            IntStream.range(0, frames).forEach(frame -> painter.frame());
            taken.add(painter.picture());
        });
        return taken.get(0);
    }
}
