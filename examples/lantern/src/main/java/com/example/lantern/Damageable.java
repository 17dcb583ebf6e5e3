package com.example.lantern;

/** A component that a {@link Projectile} can hurt. */
interface Damageable {
    void hit();
}
