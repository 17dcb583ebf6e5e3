package dev.detent.world;

/**
 * One axis of a stick, or a trigger. Sticks run from -1 to 1, with right and up positive; triggers from 0 to 1. All
 * rest near 0. More may be added. Safe on any thread.
 */
public enum GamepadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
