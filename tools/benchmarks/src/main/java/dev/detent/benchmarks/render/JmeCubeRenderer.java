package dev.detent.benchmarks.render;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Box;
import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.harness.JmeApplication;
import java.util.function.Consumer;

/**
 * jMonkeyEngine at its leanest: no app states, statistics or audio, one mesh and one material, single-pass lighting,
 * and one loop over the cubes in place of a control for each.
 */
final class JmeCubeRenderer extends JmeApplication implements CubeWallRenderer {
    private final CubeWallScene wall;
    private final boolean instanced;
    private final Geometry[] cubes;
    private final CubeWallScene.RestPositions rest;
    private final Quaternion turn = new Quaternion()
            .fromAngleNormalAxis(
                    CubeWallScene.TURN_RADIANS, new Vector3f(CubeWallScene.TURN_AXIS_X, CubeWallScene.TURN_AXIS_Y, 0));
    private long frames;

    private JmeCubeRenderer(CubeWallScene wall, boolean instanced) {
        this.wall = wall;
        this.instanced = instanced;
        cubes = new Geometry[wall.cubes()];
        rest = wall.restPositions();
    }

    static void runWith(CubeWallScene wall, int samples, boolean instanced, Consumer<CubeWallRenderer> work) {
        JmeCubeRenderer app = new JmeCubeRenderer(wall, instanced);
        app.runOnItsThread(samples, () -> work.accept(app));
    }

    @Override
    public void simpleInitApp() {
        Material material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseInstancing", instanced);
        Box mesh = new Box(0.5f, 0.5f, 0.5f);
        Node parent = instanced ? new InstancedNode("cubes") : new Node("cubes");
        for (int i = 0; i < cubes.length; i++) {
            cubes[i] = new Geometry("cube", mesh);
            cubes[i].setMaterial(material);
            parent.attachChild(cubes[i]);
        }
        rootNode.attachChild(parent);
        if (parent instanceof InstancedNode node) {
            node.instance();
        }
        rootNode.addLight(new DirectionalLight(
                new Vector3f(CubeWallScene.RAYS_X, CubeWallScene.RAYS_Y, CubeWallScene.RAYS_Z),
                ColorRGBA.White.mult(CubeWallScene.SUN)));
        rootNode.addLight(new AmbientLight(ColorRGBA.White.mult(CubeWallScene.AMBIENT)));
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderManager.setSinglePassLightBatchSize(1);
        float aspect = (float) BenchmarkPicture.WIDTH / BenchmarkPicture.HEIGHT;
        cam.setFrustumPerspective(
                CubeWallScene.FIELD_OF_VIEW_DEGREES, aspect, wall.distance() / 2, wall.distance() * 2);
        cam.setLocation(new Vector3f(0, 0, wall.distance()));
        cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
    }

    @Override
    public void simpleUpdate(float delta) {
        float lift = CubeWallScene.lift(++frames);
        for (int i = 0; i < cubes.length; i++) {
            Geometry cube = cubes[i];
            cube.setLocalTranslation(rest.x[i], rest.y[i] + rest.swing[i] * lift, 0);
            cube.rotate(turn);
        }
    }
}
