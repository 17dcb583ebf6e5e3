/** Lantern, a small game. */
module com.example.lantern {
    requires dev.detent.physics;
    requires dev.detent.render;
    requires static org.jspecify;

    provides dev.detent.plugin.Plugin with
            com.example.lantern.LanternPlugin;
}
