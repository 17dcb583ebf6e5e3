package dev.detent.world.display;

/**
 * What gameplay can learn about the display. It counts as input, so a replay shows the frames the recorded one.
 *
 * @param hasOverlay whether the HUD and debug drawing are shown
 * @param windowWidth 0 if there is no window, or it is minimised
 */
public record Screen(
        int pictureWidth,
        int pictureHeight,
        boolean hasOverlay,
        boolean hasWindow,
        int windowWidth,
        int windowHeight,
        float contentScale) {}
