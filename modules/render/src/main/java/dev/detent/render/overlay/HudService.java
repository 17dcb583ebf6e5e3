package dev.detent.render.overlay;

import dev.detent.plugin.PluginContext;
import dev.detent.render.Hud;
import dev.detent.render.component.OneTimeWarning;
import dev.detent.tick.TickControl;
import dev.detent.world.Input;
import dev.detent.world.Presentation;
import dev.detent.world.display.ScreenFeed;
import org.joml.Vector2f;

/** The {@link Hud} service. It records one frame's text and panels, and replays them into each picture's overlay. */
public final class HudService implements Hud {
    private static final int MAX_SIZE = 100;

    /** About four for each dot of the picture. */
    private static final int MAX_RECTANGLES = 1_000_000;

    /** Fifty screens of the smallest text. Each character becomes about ten rectangles. */
    private static final int MAX_CHARACTERS = 200_000;

    private final TickControl control;
    private final Input input;
    private final boolean enabled;

    private final ScreenFeed screens;
    private final Presentation presentation;
    private final HudLayer ofFrame = new HudLayer();
    private final HudLayer ofPresentation = new HudLayer();
    private final OneTimeWarning tooManyRectangles;
    private final OneTimeWarning tooManyCharacters;

    /** If it is not {@code enabled}, drawing calls are checked and ignored. */
    public HudService(PluginContext context, boolean enabled) {
        control = context.service(TickControl.class);
        input = context.service(Input.class);
        screens = context.service(ScreenFeed.class);
        presentation = context.service(Presentation.class);
        tooManyRectangles = new OneTimeWarning(context::warn);
        tooManyCharacters = new OneTimeWarning(context::warn);
        this.enabled = enabled;
        if (enabled) {
            context.onFrameStart(() -> {
                ofFrame.clear();
                ofPresentation.clear();
            });
        }
    }

    @Override
    public boolean isEnabled() {
        return screens.screen().hasOverlay();
    }

    @Override
    public int width() {
        return screens.screen().pictureWidth() / pixelsPerDot();
    }

    @Override
    public int height() {
        return screens.screen().pictureHeight() / pixelsPerDot();
    }

    @Override
    public Vector2f cursor(Vector2f dest) {
        return input.cursor(dest).div(pixelsPerDot());
    }

    @Override
    public void rectangle(int x, int y, int width, int height, int rgb, float opacity) {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new IllegalArgumentException("An opacity is from 0 to 1, but is " + opacity + ".");
        }
        control.requireWrite(Hud.class, "Hud.rectangle");
        HudLayer layer = layer();
        if (enabled && layer.rectangles < MAX_RECTANGLES) {
            layer.rectangles++;
            layer.drawCommands.add(overlay -> overlay.addRectangle(x, y, width, height, rgb, opacity));
        } else if (enabled) {
            tooManyRectangles.warn("Hud was given more than 1,000,000 rectangles in one frame; the rest are left out");
        }
    }

    @Override
    public void text(int x, int y, String text, int size, int rgb) {
        requireSize(size);
        control.requireWrite(Hud.class, "Hud.text");
        if (text.isEmpty() || !enabled) {
            return;
        }
        HudLayer layer = layer();
        if (text.length() <= MAX_CHARACTERS - layer.characters) {
            layer.characters += text.length();
            layer.drawCommands.add(overlay -> overlay.addText(x, y, text, size, rgb, 0));
        } else {
            tooManyCharacters.warn("Hud was given more than 200,000 characters in one frame; the rest are left out");
        }
    }

    @Override
    public int textWidth(String text, int size) {
        requireSize(size);
        return OverlayBuilder.textWidth(text) * size;
    }

    /** Adds all that the last frame and presentation have drawn to an overlay. */
    public void drawInto(OverlayBuilder overlay) {
        ofFrame.drawInto(overlay);
        ofPresentation.drawInto(overlay);
    }

    /** Clears what the presentation before has drawn. */
    public void presentationStarted() {
        ofPresentation.clear();
    }

    /** Copies what the last frame has drawn. */
    public void copyFrameTo(HudLayer copy) {
        copy.set(ofFrame);
    }

    /** Replaces all drawing with that of another frame. */
    public void showOnly(HudLayer frame) {
        ofFrame.set(frame);
        ofPresentation.clear();
    }

    private HudLayer layer() {
        return presentation.isRunning() ? ofPresentation : ofFrame;
    }

    private int pixelsPerDot() {
        control.requireGameThread("Hud");
        return OverlayBuilder.pixelsPerDot(screens.screen().pictureHeight());
    }

    private static void requireSize(int size) {
        if (size < 1 || size > MAX_SIZE) {
            throw new IllegalArgumentException("A text's size is from 1 to " + MAX_SIZE + ", but is " + size + ".");
        }
    }
}
