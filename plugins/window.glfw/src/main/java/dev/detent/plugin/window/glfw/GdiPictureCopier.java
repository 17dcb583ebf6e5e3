package dev.detent.plugin.window.glfw;

import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.LibFFI;
import org.lwjgl.system.windows.User32;

/** Copies pictures into a window on Windows with GDI, which unlike OpenGL needs no GPU driver. */
final class GdiPictureCopier extends PictureCopier {
    private static final int BITMAP_HEADER_BYTES = 40;
    private static final long DIB_RGB_COLORS = 0;

    private final SharedLibrary gdi = APIUtil.apiCreateLibrary("gdi32");
    private final SharedLibrary dwm = APIUtil.apiCreateLibrary("dwmapi");
    private final long setDiBitsToDevice = apiGetFunctionAddress(gdi, "SetDIBitsToDevice");
    private final long dwmFlush = apiGetFunctionAddress(dwm, "DwmFlush");
    private final long window;
    private final boolean vsync;

    GdiPictureCopier(long glfwWindow, boolean vsync) {
        window = GLFWNativeWin32.glfwGetWin32Window(glfwWindow);
        this.vsync = vsync;
    }

    @Override
    void show(int width, int height, long address) {
        long context = User32.GetDC(window);
        try (MemoryStack stack = stackPush()) {
            // A BITMAPINFOHEADER with one plane of 32 bits, uncompressed.
            ByteBuffer header = stack.calloc(BITMAP_HEADER_BYTES)
                    .putInt(0, BITMAP_HEADER_BYTES)
                    .putInt(4, width)
                    .putInt(8, height)
                    .putShort(12, (short) 1)
                    .putShort(14, (short) Integer.SIZE);
            long format = MemoryUtil.memAddress(header);
            call(
                    stack,
                    setDiBitsToDevice,
                    context,
                    0,
                    0,
                    width,
                    height,
                    0,
                    0,
                    0,
                    height,
                    address,
                    format,
                    DIB_RGB_COLORS);
        } finally {
            User32.ReleaseDC(window, context);
        }
        if (vsync) {
            JNI.callI(dwmFlush);
        }
    }

    @Override
    public void close() {
        super.close();
        dwm.free();
        gdi.free();
    }

    /**
     * Calls through libffi, as LWJGL has no stub with so many arguments. On 64-bit Windows every int argument takes a
     * pointer's room, so all can be passed as pointers.
     */
    private static void call(MemoryStack stack, long function, long... arguments) {
        PointerBuffer types = stack.mallocPointer(arguments.length);
        PointerBuffer values = stack.mallocPointer(arguments.length);
        for (int i = 0; i < arguments.length; i++) {
            types.put(i, LibFFI.ffi_type_pointer);
            values.put(i, stack.pointers(arguments[i]));
        }
        FFICIF signature = FFICIF.calloc(stack);
        LibFFI.ffi_prep_cif(signature, LibFFI.FFI_DEFAULT_ABI, LibFFI.ffi_type_pointer, types);
        LibFFI.ffi_call(signature, function, stack.calloc(Long.BYTES), values);
    }
}
