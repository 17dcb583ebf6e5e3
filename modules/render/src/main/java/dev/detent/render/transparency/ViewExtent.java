package dev.detent.render.transparency;

/** Half the width and height of the view: at a depth of 1 or, if it is orthographic, at every depth. */
public record ViewExtent(float halfWidth, float halfHeight, boolean orthographic) {}
