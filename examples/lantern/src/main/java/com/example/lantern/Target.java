package com.example.lantern;

/** A component that a {@link Shot} can hurt. */
interface Target {
    void hit();
}
