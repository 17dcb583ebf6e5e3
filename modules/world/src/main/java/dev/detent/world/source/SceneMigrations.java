package dev.detent.world.source;

/** What the game has declared, through {@code SaveMigrations}, about the scene of an earlier build. */
public interface SceneMigrations {
    /** Today's name of a component type. */
    String typeName(String saved);

    boolean isRemovedType(String saved);

    /** Whether any type, actor or component has been declared as removed. */
    boolean hasRemovals();

    boolean isRemovedActor(String name);

    boolean isRemovedComponent(String actor, String component);
}
