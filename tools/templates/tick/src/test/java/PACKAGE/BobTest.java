package {{package}};

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.detent.testkit.DetentExtension;
import dev.detent.testkit.DeterministicTest;
import dev.detent.testkit.Engines;
import dev.detent.testkit.TestEngine;
import dev.detent.testkit.TickLog;
import dev.detent.tick.TickGroup;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(DetentExtension.class)
class BobTest {
    private static final String BALL = """
            { "format": 1, "actors": [
              { "name": "ball", "position": [0, 5, 0], "components": [
                { "type": "{{id}}.bob", "height": 2, "period": 4 } ] } ] }
            """;

    @Test
    void itIsAtTheTopAfterAQuarterOfItsPeriod(Engines engines) {
        TestEngine game = engines.sceneText(BALL).start();

        game.step(60);

        assertEquals(7, game.position("ball").y(), 1e-4);
    }

    @Test
    void itTicksInEveryFrameBeforePhysics(Engines engines) {
        TestEngine game = engines.sceneText(BALL).start();
        TickLog ticks = game.recordTicks();

        game.step(3);

        ticks.assertFrames("ball/{{id}}.bob", 1, 2, 3);
        ticks.assertGroup("ball/{{id}}.bob", TickGroup.PRE_PHYSICS);
    }

    @Test
    void functionsThatTouchTheSameThingsHaveAnOrder(Engines engines) {
        engines.scene(Path.of("scene.json")).start().assertNoAmbiguities();
    }

    /** Runs several times, and names the first frame, field and function that differ. */
    @DeterministicTest(allState = true)
    void theSceneIsTheSameWithAnyWorkersAndInAnyAllowedOrder(Engines engines) {
        engines.scene(Path.of("scene.json")).start().step(30);
    }
}
