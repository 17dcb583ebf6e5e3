package dev.detent.benchmarks.render;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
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
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL11C;

/**
 * jMonkeyEngine at its leanest: no app states, statistics or audio, one mesh and one material, single-pass lighting,
 * and one loop over the cubes in place of a control for each.
 */
final class MonkeyPainter extends SimpleApplication implements Painter {
    private final CubeField field;
    private final boolean instanced;
    private final Consumer<Painter> work;
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private final Geometry[] cubes;
    private final CubeField.Homes homes;
    private final Quaternion turn = new Quaternion()
            .fromAngleNormalAxis(CubeField.TURN_RADIANS, new Vector3f(CubeField.TURN_AXIS_X, CubeField.TURN_AXIS_Y, 0));
    private long frames;

    private MonkeyPainter(CubeField field, boolean instanced, Consumer<Painter> work) {
        super(new AppState[0]);
        this.field = field;
        this.instanced = instanced;
        this.work = work;
        cubes = new Geometry[field.cubes()];
        homes = field.homes();
    }

    /** The engine owns its thread, so the work is done there, in place of its first frame. */
    static void lend(CubeField field, int samples, boolean instanced, Consumer<Painter> work) {
        AppSettings settings = new AppSettings(true);
        settings.setResolution(CubeField.WIDTH, CubeField.HEIGHT);
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setAudioRenderer(null);
        settings.setSamples(samples > 1 ? samples : 0);
        settings.setVSync(false);
        MonkeyPainter painter = new MonkeyPainter(field, instanced, work);
        painter.setSettings(settings);
        painter.setPauseOnLostFocus(false);
        painter.start(JmeContext.Type.Display);
        painter.done.join();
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
                new Vector3f(CubeField.RAYS_X, CubeField.RAYS_Y, CubeField.RAYS_Z),
                ColorRGBA.White.mult(CubeField.SUN)));
        rootNode.addLight(new AmbientLight(ColorRGBA.White.mult(CubeField.AMBIENT)));
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderManager.setSinglePassLightBatchSize(1);
        float aspect = (float) CubeField.WIDTH / CubeField.HEIGHT;
        cam.setFrustumPerspective(CubeField.FIELD_OF_VIEW_DEGREES, aspect, field.distance() / 2, field.distance() * 2);
        cam.setLocation(new Vector3f(0, 0, field.distance()));
        cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
    }

    @Override
    public void simpleUpdate(float delta) {
        float lift = CubeField.lift(++frames);
        for (int i = 0; i < cubes.length; i++) {
            Geometry cube = cubes[i];
            cube.setLocalTranslation(homes.x[i], homes.y[i] + homes.swing[i] * lift, 0);
            cube.rotate(turn);
        }
    }

    @Override
    public void update() {
        if (!done.isDone()) {
            work.accept(this);
            done.complete(true);
            stop();
        }
    }

    /** The stock handler would open a dialog and wait. */
    @Override
    public void handleError(String message, Throwable cause) {
        done.completeExceptionally(new IllegalStateException(message, cause));
        stop();
    }

    @Override
    public void frame() {
        super.update();
        renderer.postFrame();
        GL11C.glFinish();
    }

    @Override
    public Pixels picture() {
        ByteBuffer rows = BufferUtils.createByteBuffer(Pixels.BYTES);
        renderer.readFrameBuffer(null, rows);
        return Pixels.fromBottomUp(rows);
    }
}
