package dev.detent.render.component;

import dev.detent.tick.TickControl;
import org.jspecify.annotations.Nullable;

/**
 * The cameras on living actors, and the choice among them.
 *
 * <p>Cosmetic cameras are not rewound or saved, so after a restore their activations say nothing of which camera was
 * active. The restored view is therefore kept by name, until the game or the player chooses another.
 */
public final class CameraChooser {
    private final TickControl control;
    private final OldestFirst<CameraComponent> cameras = new OldestFirst<>(CameraComponent::serial);
    private @Nullable String restoredView;
    private long restoredInFrame;

    CameraChooser(TickControl control) {
        this.control = control;
    }

    /** The visible camera that was activated last, or else the oldest; null if there is none. */
    public @Nullable CameraComponent active() {
        CameraComponent active = null;
        CameraComponent simulated = null;
        boolean viewIsSimulated = false;
        for (CameraComponent camera : cameras) {
            if (!camera.actor().level().isVisible()) {
                continue;
            }
            boolean cosmetic = camera.actor().isCosmetic();
            if (restoredView != null && restoredView.equals(camera.fullName())) {
                if (cosmetic) {
                    return camera;
                }
                viewIsSimulated = true;
            }
            active = activatedLast(active, camera);
            simulated = cosmetic ? simulated : activatedLast(simulated, camera);
        }
        // The simulated cameras have their activations back, and one that was hidden then may be shown by now.
        return viewIsSimulated ? simulated : active;
    }

    /** Null if there is no camera. */
    public @Nullable String nameOfActive() {
        CameraComponent active = active();
        return active == null ? null : active.fullName();
    }

    /** Call it when the clocks have been restored. */
    public void restoreView(@Nullable String name) {
        restoredView = name;
        restoredInFrame = control.frame();
    }

    void forgetRestoredView() {
        restoredView = null;
    }

    /** A cosmetic camera that begins before the next frame has only been made again. */
    void startedActive(CameraComponent camera) {
        if (!camera.actor().isCosmetic() || control.frame() != restoredInFrame) {
            forgetRestoredView();
        }
    }

    void add(CameraComponent camera) {
        cameras.add(camera);
    }

    void remove(CameraComponent camera) {
        cameras.remove(camera);
        if (restoredView != null && control.frame() != restoredInFrame && restoredView.equals(camera.fullName())) {
            forgetRestoredView();
        }
    }

    private static CameraComponent activatedLast(@Nullable CameraComponent older, CameraComponent newer) {
        return older == null || newer.activation() > older.activation() ? newer : older;
    }
}
