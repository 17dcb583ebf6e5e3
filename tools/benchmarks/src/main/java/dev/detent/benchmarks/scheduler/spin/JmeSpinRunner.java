package dev.detent.benchmarks.scheduler.spin;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import java.util.List;
import org.joml.Quaternionf;

/** Spatials with a control, which share one turn for each frame as ours do. A frame is the engine's two updates. */
public final class JmeSpinRunner extends SpinWorkloadRunner {
    private final Node root = new Node();
    private final Quaternion turn = new Quaternion();

    /** Builds the scene graph. */
    public JmeSpinRunner(int size) {
        for (int i = 0; i < size; i++) {
            Node spatial = new Node();
            spatial.setLocalTranslation(i, 0, 0);
            spatial.addControl(new Spin());
            root.attachChild(spatial);
        }
    }

    @Override
    void step(long deltaNanos) {
        float delta = deltaNanos * 1e-9f;
        turn.fromAngleNormalAxis(RADIANS_PER_SECOND * delta, Vector3f.UNIT_Y);
        root.updateLogicalState(delta);
        root.updateGeometricState();
    }

    @Override
    List<Quaternionf> rotations() {
        return root.getChildren().stream()
                .map(Spatial::getWorldRotation)
                .map(turned -> new Quaternionf(turned.getX(), turned.getY(), turned.getZ(), turned.getW()))
                .toList();
    }

    private final class Spin extends AbstractControl {
        @Override
        protected void controlUpdate(float delta) {
            spatial.rotate(turn);
        }

        @Override
        protected void controlRender(RenderManager renderer, ViewPort view) {}
    }
}
