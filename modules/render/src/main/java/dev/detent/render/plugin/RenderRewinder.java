package dev.detent.render.plugin;

import dev.detent.render.component.CameraChooser;
import dev.detent.render.overlay.HudLayer;
import dev.detent.render.overlay.HudService;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.Nullable;

/** Keeps in each snapshot what the last frame has drawn on the HUD, and which camera is active. */
@Rewound
final class RenderRewinder implements ExternalState {
    private final transient CameraChooser cameras;
    private final transient HudService hud;

    private static final class Copy {
        final HudLayer hud = new HudLayer();

        @Nullable
        String view;
    }

    RenderRewinder(CameraChooser cameras, HudService hud) {
        this.cameras = cameras;
        this.hud = hud;
    }

    @Override
    public Object capture(@Nullable Object spare) {
        Copy copy = spare instanceof Copy old ? old : new Copy();
        copy.view = cameras.nameOfActive();
        hud.copyFrameTo(copy.hud);
        return copy;
    }

    @Override
    public void restore(Object captured) {
        Copy copy = (Copy) captured;
        cameras.restoreView(copy.view);
        hud.showOnly(copy.hud);
    }
}
