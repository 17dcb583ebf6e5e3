package dev.detent.render;

/** An ability that a backend may lack. More will be added. Safe on any thread. */
public enum RenderCapability {
    /** It draws {@link Light#shadowMaps}. */
    SHADOWS,
    /** It draws lights of the kind {@link Light.Kind#POINT}. */
    POINT_LIGHTS
}
