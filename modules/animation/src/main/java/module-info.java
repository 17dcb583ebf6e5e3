/** Plays the clips of models, and attaches actors to their bones. It knows no renderer. */
module dev.detent.animation {
    requires transitive dev.detent.world;
    requires dev.detent.assets;
    requires com.github.benmanes.caffeine;
    requires static org.jspecify;

    exports dev.detent.animation;

    opens dev.detent.animation.component to
            dev.detent.state;
    opens dev.detent.animation.sampling to
            dev.detent.state;

    provides dev.detent.plugin.Plugin with
            dev.detent.animation.plugin.AnimationPlugin;
    provides dev.detent.world.ComponentType with
            dev.detent.animation.plugin.AnimationType,
            dev.detent.animation.plugin.SocketType;
}
