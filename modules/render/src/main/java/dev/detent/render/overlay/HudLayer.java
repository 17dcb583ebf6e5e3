package dev.detent.render.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The text and panels that one frame, or one presentation, has drawn. */
public final class HudLayer {
    final List<Consumer<OverlayBuilder>> drawCommands = new ArrayList<>();
    int rectangles;
    int characters;

    void drawInto(OverlayBuilder overlay) {
        for (int i = 0; i < drawCommands.size(); i++) {
            drawCommands.get(i).accept(overlay);
        }
    }

    void set(HudLayer other) {
        drawCommands.clear();
        for (int i = 0; i < other.drawCommands.size(); i++) {
            drawCommands.add(other.drawCommands.get(i));
        }
        rectangles = other.rectangles;
        characters = other.characters;
    }

    void clear() {
        drawCommands.clear();
        rectangles = 0;
        characters = 0;
    }
}
