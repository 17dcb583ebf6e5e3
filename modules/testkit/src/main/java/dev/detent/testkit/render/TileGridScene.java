package dev.detent.testkit.render;

import dev.detent.engine.Engine;
import dev.detent.render.Rendering;
import dev.detent.world.Actor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A running scene of coloured tiles on a grid, which tracks the colour that each cell of its picture must have. */
final class TileGridScene implements AutoCloseable {
    static final int COUNT = 600;
    static final int CELLS = 25 * 25;

    private static final int COLUMNS = 25;
    private static final int CELL_PIXELS = RenderFixture.SIZE / COLUMNS;
    private static final int NOWHERE = -1;

    private final Engine engine;
    private final int[] cells = IntStream.range(0, COUNT).toArray();

    TileGridScene(RenderFixture fixture) {
        List<String> actors = new ArrayList<>();
        for (int tile = 0; tile < COUNT; tile++) {
            Vector3f place = positionOf(tile);
            actors.add(SceneSnippets.at(place.x, place.y, 0, SceneSnippets.unlitBox(0.4, 0.4, color(tile))));
        }
        actors.add(SceneSnippets.FRONT_CAMERA);
        engine = fixture.scene(actors).build();
    }

    Rendering rendering() {
        return engine.service(Rendering.class);
    }

    /** Moves a tile to a cell, and any tile that was there out of view. */
    void move(int tile, int cell) {
        for (int other = 0; other < COUNT; other++) {
            if (cells[other] == cell) {
                moveOutOfView(other);
            }
        }
        actor(tile).ifPresent(actor -> {
            cells[tile] = cell;
            actor.setPosition(positionOf(cell));
        });
    }

    void moveOutOfView(int tile) {
        cells[tile] = NOWHERE;
        actor(tile).ifPresent(actor -> actor.setPosition(new Vector3f(100, 0, 0)));
    }

    void destroy(int tile) {
        cells[tile] = NOWHERE;
        actor(tile).ifPresent(Actor::destroy);
    }

    void mirror(int tile) {
        actor(tile)
                .ifPresent(
                        actor -> actor.setLocalScale(actor.scale(new Vector3f()).mul(-1, 1, 1)));
    }

    void lookAway(boolean away) {
        actor(COUNT).orElseThrow().setRotation(new Quaternionf().rotationY(away ? (float) Math.PI : 0));
    }

    void checkPicture() {
        int[] expected = new int[CELLS];
        Arrays.fill(expected, RenderFixture.BACKGROUND);
        for (int tile = 0; tile < COUNT; tile++) {
            if (cells[tile] != NOWHERE) {
                expected[cells[tile]] = color(tile);
            }
        }
        PictureAssert picture = PictureAssert.capture(engine);
        for (int cell = 0; cell < CELLS; cell++) {
            picture.hasColor(cell % COLUMNS * CELL_PIXELS + 1, cell / COLUMNS * CELL_PIXELS + 2, expected[cell]);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private Optional<Actor> actor(int index) {
        return engine.world().findActor(Integer.toString(index));
    }

    private static Vector3f positionOf(int cell) {
        int row = cell / COLUMNS;
        return new Vector3f(cell % COLUMNS * 0.4f - 4.8f, 4.8f - row * 0.4f, 0);
    }

    private static int color(int tile) {
        return 0x800000 | tile * 13;
    }
}
