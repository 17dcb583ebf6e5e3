package dev.detent.plugin.render.vulkan.draw;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.InputException;
import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.GpuBuffer;
import dev.detent.plugin.render.vulkan.device.GpuImage;
import dev.detent.plugin.render.vulkan.device.ImageShape;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.device.Use;
import dev.detent.plugin.render.vulkan.pipeline.PipelineSpec;
import dev.detent.plugin.render.vulkan.pipeline.Pipelines;
import dev.detent.plugin.render.vulkan.pipeline.Programs;
import dev.detent.plugin.render.vulkan.pipeline.RenderPass;
import dev.detent.plugin.render.vulkan.pipeline.SetLayout;
import dev.detent.render.Picture;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.StockShader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The target that the scene is drawn into, in linear half floats, and the sRGB picture that it resolves to. */
public final class Canvas {
    private static final int SCENE_FORMAT = VK10.VK_FORMAT_R16G16B16A16_SFLOAT;

    /** Read as little-endian ints, its pixels are a {@link Picture}'s. */
    private static final int PICTURE_FORMAT = VK10.VK_FORMAT_B8G8R8A8_UNORM;

    private final Device device;
    private final Scope scope;
    private final Frames frames;
    private final Programs programs;
    private final Pipelines resolving;
    private final long sampler;
    private final Map<Integer, Pipelines> drawingBySamples = new HashMap<>();
    private @Nullable Images images;

    private record Images(
            Scope scope,
            GpuImage color,
            GpuImage depth,
            RenderPass.Target sceneTarget,
            long sceneSet,
            GpuImage picture,
            RenderPass.Target pictureTarget) {}

    /** The images wait for the first frame, which gives their size. */
    public Canvas(Device device, Scope scope, Frames frames, Programs programs) {
        this.device = device;
        this.scope = scope;
        this.frames = frames;
        this.programs = programs;
        resolving = new Pipelines(
                device, scope, programs, new RenderPass(device, scope, PICTURE_FORMAT, RenderPass.ABSENT, 1));
        sampler = new Samplers(device, scope).forFetching();
    }

    /** Refuses a picture that is too large for the device. */
    public void requireFits(Snapshot snapshot) {
        int most = device.gpu().maxImageSize();
        if (Math.max(snapshot.width(), snapshot.height()) > most) {
            throw new InputException("the Vulkan device cannot draw a picture of " + snapshot.width() + "x"
                    + snapshot.height() + "; keep its sides to " + most);
        }
    }

    /** Records the start of the scene's render pass, and returns the pipelines for it. */
    public Pipelines begin(VkCommandBuffer commands, Snapshot snapshot, long frameSet) {
        ImageShape shape = ImageShape.plain(
                SCENE_FORMAT, snapshot.width(), snapshot.height(), device.gpu().samples(snapshot.samples()));
        Pipelines drawing = drawingBySamples.computeIfAbsent(shape.samples(), this::createDrawing);
        if (images == null || !images.color().shape().equals(shape)) {
            if (images != null) {
                frames.retire(images.scope());
            }
            images = createImages(shape, drawing.pass());
        }
        images.color().transition(commands, Use.NONE, Use.COLOR_TARGET);
        images.depth().transition(commands, Use.NONE, Use.DEPTH_TARGET);
        drawing.pass().begin(commands, images.sceneTarget(), snapshot.background());
        programs.bindFrame(commands, frameSet);
        return drawing;
    }

    /** Records the end of that pass and the resolve, and returns the picture as a {@link Use#COPY_SOURCE}. */
    public GpuImage resolve(VkCommandBuffer commands) {
        Images drawn = requireNonNull(images);
        int samples = drawn.color().shape().samples();
        VK10.vkCmdEndRenderPass(commands);
        drawn.color().transition(commands, Use.COLOR_TARGET, Use.SAMPLED);
        drawn.picture().transition(commands, Use.NONE, Use.COLOR_TARGET);
        resolving.pass().begin(commands, drawn.pictureTarget(), null);
        resolving.bind(
                commands,
                samples == 1
                        ? PipelineSpec.plain(StockShader.ENCODE, 0)
                        : PipelineSpec.plain(StockShader.RESOLVE, samples));
        programs.bindScene(commands, drawn.sceneSet());
        VK10.vkCmdDraw(commands, 3, 1, 0, 0);
        VK10.vkCmdEndRenderPass(commands);
        drawn.picture().transition(commands, Use.COLOR_TARGET, Use.COPY_SOURCE);
        return drawn.picture();
    }

    /** Waits for the last frame, and copies it from the GPU. */
    public Picture read() {
        if (images == null) {
            throw new IllegalStateException("Nothing has been drawn yet.");
        }
        GpuImage picture = images.picture();
        int[] argb = new int[picture.shape().width() * picture.shape().height()];
        try (Scope own = scope.child();
                MemoryStack stack = stackPush()) {
            GpuBuffer pixels = GpuBuffer.forReading(device, own, (long) argb.length * Integer.BYTES);
            VkCommandBuffer commands = frames.begin();
            VK10.vkCmdCopyImageToBuffer(
                    commands, picture.handle(), Use.COPY_SOURCE.layout(), pixels.handle(), picture.region(0, 0, stack));
            Use.COPY_TARGET.before(Use.READ_BY_CPU, commands);
            frames.submit();
            frames.await();
            MemoryUtil.memIntBuffer(pixels.address(), argb.length).get(argb);
        }
        return Picture.of(picture.shape().width(), picture.shape().height(), argb);
    }

    private Pipelines createDrawing(int samples) {
        return new Pipelines(
                device,
                scope,
                programs,
                new RenderPass(device, scope, SCENE_FORMAT, device.gpu().depthFormat(), samples));
    }

    private Images createImages(ImageShape shape, RenderPass scenePass) {
        Scope own = scope.child();
        GpuImage color = GpuImage.create(
                device, own, shape, VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_SAMPLED_BIT);
        GpuImage depth = GpuImage.create(
                device,
                own,
                ImageShape.plain(device.gpu().depthFormat(), shape.width(), shape.height(), shape.samples()),
                VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
        GpuImage picture = GpuImage.create(
                device,
                own,
                ImageShape.plain(PICTURE_FORMAT, shape.width(), shape.height(), 1),
                VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
        long colorView = color.layerView(own, 0);
        return new Images(
                own,
                color,
                depth,
                scenePass.createTarget(own, shape, colorView, depth.layerView(own, 0)),
                programs.sceneSet().createSet(own, null, List.of(new SetLayout.Sampled(colorView, sampler))),
                picture,
                resolving.pass().createTarget(own, shape, picture.layerView(own, 0)));
    }
}
