package dev.detent.benchmarks.animation;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.tween.action.BlendAction;
import com.jme3.anim.tween.action.LinearBlendSpace;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Statistics;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.system.NanoTimer;
import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.harness.JmeApplication;
import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * jMonkeyEngine at its leanest. Each character is one node with an AnimComposer, a SkinningControl and one geometry.
 * All share one mesh, one single-pass material and the clips' keys. It cannot instance skinned meshes.
 */
final class JmeCrowd extends JmeApplication implements AnimatedCrowd {
    private final CrowdScene scene;
    private final List<Node> characters = new ArrayList<>();

    private JmeCrowd(CrowdScene scene) {
        this.scene = scene;
    }

    static void runWith(CrowdScene scene, int samples, Consumer<AnimatedCrowd> work) {
        JmeCrowd app = new JmeCrowd(scene);
        app.runOnItsThread(samples, () -> work.accept(app));
    }

    @Override
    public void simpleInitApp() {
        setTimer(new FixedTimer());
        Node template = loadCharacter();
        for (int i = 0; i < scene.characters(); i++) {
            Node character = template.clone(false);
            // A clone gets its own copy of the vertices, which only software skinning needs.
            ((Geometry) character.getChild(0)).setMesh(((Geometry) template.getChild(0)).getMesh());
            character.setLocalTranslation(scene.x(i), scene.y(i), 0);
            play(character.getControl(AnimComposer.class), i);
            rootNode.attachChild(character);
            characters.add(character);
        }
        rootNode.addLight(new DirectionalLight(new Vector3f(0.6f, -1, -0.45f).normalizeLocal()));
        rootNode.addLight(new AmbientLight(ColorRGBA.Gray));
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderManager.setSinglePassLightBatchSize(1);
        float aspect = (float) BenchmarkPicture.WIDTH / BenchmarkPicture.HEIGHT;
        cam.setFrustumPerspective(CrowdScene.FIELD_OF_VIEW_DEGREES, aspect, scene.distance() / 2, scene.distance() * 2);
        cam.setLocation(new Vector3f(0, 0, scene.distance()));
        cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
    }

    @Override
    public void checkedFrame() {
        Statistics statistics = renderer.getStatistics();
        statistics.setEnabled(true);
        statistics.clearFrame();
        frame();
        int[] counts = new int[statistics.getLabels().length];
        statistics.getData(counts);
        statistics.setEnabled(false);
        int drawn = counts[List.of(statistics.getLabels()).indexOf("Objects")];
        long onGpu = characters.stream()
                .filter(character -> character.getControl(SkinningControl.class).isHardwareSkinningUsed())
                .count();
        WorkloadRunner.check("characters drawn", drawn, characters.size());
        WorkloadRunner.check("characters with hardware skinning", onGpu, characters.size());
    }

    @Override
    public float[] bonePosition(int character, String bone) {
        Node node = characters.get(character);
        Vector3f inModel = node.getControl(SkinningControl.class)
                .getArmature()
                .getJoint(bone)
                .getModelTransform()
                .getTranslation();
        return node.localToWorld(inModel, null).toArray(null);
    }

    /** The model's skinned node, with only the body's geometry under it. */
    private Node loadCharacter() {
        assetManager.registerLocator(String.valueOf(scene.model().getParent()), FileLocator.class);
        Spatial model = assetManager.loadModel(String.valueOf(scene.model().getFileName()));
        List<Spatial> skinned = new ArrayList<>();
        List<Geometry> bodies = new ArrayList<>();
        model.depthFirstTraversal(spatial -> {
            if (spatial.getControl(SkinningControl.class) != null) {
                skinned.add(spatial);
            }
            if (spatial instanceof Geometry geometry && geometry.getMesh().isAnimated()) {
                bodies.add(geometry);
            }
        });
        Node character = (Node) skinned.get(0);
        character.removeFromParent();
        character.detachAllChildren();
        character.attachChild(bodies.get(0));
        Material material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseVertexColor", true);
        character.setMaterial(material);
        return character;
    }

    private static void play(AnimComposer composer, int character) {
        float weight = CrowdScene.runWeight(character);
        BlendAction blend = composer.actionBlended("move", new LinearBlendSpace(0, 1), "Walk", "Run");
        blend.getBlendSpace().setValue(weight);
        // Or else each loop would start with a cross-fade.
        blend.setTransitionLength(0);
        // It would blend the clips' rates, where Detent blends their lengths.
        float walk = (float) composer.getAnimClip("Walk").getLength();
        float run = (float) composer.getAnimClip("Run").getLength();
        blend.clearSpeedFactors();
        blend.setSpeed(blend.getLength() / FastMath.interpolateLinear(weight, walk, run));
        composer.setCurrentAction("move");
        composer.setTime(CrowdScene.phase(character) * blend.getLength());
    }

    private static final class FixedTimer extends NanoTimer {
        @Override
        public float getTimePerFrame() {
            return 1f / CrowdScene.HERTZ;
        }
    }
}
