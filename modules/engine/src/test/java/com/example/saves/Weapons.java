package com.example.saves;

import java.util.List;

/** Constants in a class of which no game has an object. */
final class Weapons {
    static final SavedObjectsTest.Weapon SWORD = new SavedObjectsTest.Weapon("sword");
    static final List<SavedObjectsTest.Weapon> RARE = List.of(new SavedObjectsTest.Weapon("axe"));

    private Weapons() {}
}
