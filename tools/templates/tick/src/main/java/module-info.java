// It is open so that the engine can read settings records and fields when the jar is on a program's module path.
open module {{package}} {
    requires dev.detent.animation;
    requires dev.detent.physics;
    requires dev.detent.render;
    requires dev.detent.world;

    provides dev.detent.plugin.Plugin with
            {{package}}.GamePlugin;
}
