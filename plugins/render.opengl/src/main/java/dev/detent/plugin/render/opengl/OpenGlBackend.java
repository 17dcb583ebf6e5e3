package dev.detent.plugin.render.opengl;

import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Surfaces;
import dev.detent.render.WindowedBackend;
import java.util.Optional;
import java.util.Set;

/** The backend for any GPU with OpenGL 3.3, and for Mesa's llvmpipe. With no window it needs an EGL driver. */
public final class OpenGlBackend implements WindowedBackend {
    @Override
    public String id() {
        return "opengl";
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return Set.of(RenderCapability.values());
    }

    @Override
    public Optional<String> whyUnavailable() {
        try {
            EglContext.open().close();
            return Optional.empty();
        } catch (GlDriverException e) {
            return Optional.of(e.getMessage() + "; " + remedy());
        }
    }

    @Override
    public Renderer open(RenderSettings settings) {
        return start(EglContext.open(), settings);
    }

    @Override
    public Renderer open(RenderSettings settings, Surfaces window) {
        return start(new GlWindowContext(window), settings);
    }

    private static Renderer start(GlContext context, RenderSettings settings) {
        try {
            return context.call(() -> new OpenGlRenderer(context, settings::warn));
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    private static String remedy() {
        return System.getProperty("os.name", "").startsWith("Linux")
                ? "install your GPU's EGL driver, or Mesa (Debian and Ubuntu: apt install libegl1 libgl1 libegl-mesa0"
                        + " libgl1-mesa-dri)"
                : "drawing without a window needs an EGL driver for desktop OpenGL, such as Mesa";
    }
}
