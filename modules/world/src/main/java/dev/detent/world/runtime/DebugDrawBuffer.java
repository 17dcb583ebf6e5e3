package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.DebugDraw;
import dev.detent.world.DebugView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Keeps one frame's debug lines and texts. */
@Rewound(false)
public final class DebugDrawBuffer implements DebugDraw, DebugView {
    private static final int MAX_LINES = 1_000_000;
    private static final int MAX_CHARACTERS = 200_000;

    private static final int FLOATS_PER_LINE = 6;

    private final TickControl control;
    private final Consumer<String> warnings;
    private final Set<String> warned = new HashSet<>();
    private final List<Text> texts = new ArrayList<>();
    private final Vector3f start = new Vector3f();
    private final Vector3f end = new Vector3f();
    private float[] points = new float[FLOATS_PER_LINE];
    private int[] colors = new int[1];
    private int lines;
    private int characters;

    /** Whether a presentation has followed the last frame. The two counts then say where that frame's drawing ends. */
    private boolean presented;

    private int frameLines;
    private int frameTexts;
    private volatile boolean enabled;

    private record Text(int x, int y, String text, int rgb) {}

    /** Makes an empty, disabled buffer. The control says which thread a caller is on. */
    public DebugDrawBuffer(TickControl control, Consumer<String> warnings) {
        this.control = control;
        this.warnings = warnings;
    }

    /** Clears the drawing of the last frame. Call it before anything in a frame runs. */
    public void clear() {
        lines = 0;
        characters = 0;
        texts.clear();
        presented = false;
    }

    /** Drops what the presentation before has drawn, and keeps what the last frame has. */
    public void presentationStarted() {
        if (presented) {
            lines = frameLines;
            while (texts.size() > frameTexts) {
                characters -= texts.remove(texts.size() - 1).text().length();
            }
        }
        presented = true;
        frameLines = lines;
        frameTexts = texts.size();
    }

    @Override
    public boolean isEnabled() {
        return enabled;
    }

    @Override
    public void line(Vector3fc from, Vector3fc to, int rgb) {
        TickContext anyThread = anyThreadCaller();
        if (enabled && anyThread != null) {
            Vector3f copyFrom = new Vector3f(from);
            Vector3f copyTo = new Vector3f(to);
            anyThread.defer(() -> line(copyFrom, copyTo, rgb));
        } else if (enabled) {
            add(from, to, rgb);
        }
    }

    @Override
    public void box(Matrix4fc transform, int rgb) {
        TickContext anyThread = anyThreadCaller();
        if (enabled && anyThread != null) {
            Matrix4f copy = new Matrix4f(transform);
            anyThread.defer(() -> box(copy, rgb));
        } else if (enabled) {
            addEdges(transform, rgb);
        }
    }

    @Override
    public void text(int x, int y, String text, int rgb) {
        requireNonNull(text, "text");
        TickContext anyThread = anyThreadCaller();
        if (enabled && anyThread != null) {
            anyThread.defer(() -> text(x, y, text, rgb));
        } else if (enabled && text.length() > MAX_CHARACTERS - characters) {
            warnOnce("200,000 characters");
        } else if (enabled && !text.isEmpty()) {
            characters += text.length();
            texts.add(new Text(x, y, text, rgb));
        }
    }

    @Override
    public void setEnabled(boolean enabled) {
        control.requireGameThread("DebugView");
        this.enabled = enabled;
        if (!enabled) {
            clear();
        }
    }

    @Override
    public void visit(Visitor visitor) {
        control.requireGameThread("DebugView");
        for (int line = 0, count = lines; line < count; line++) {
            int at = line * FLOATS_PER_LINE;
            start.set(points[at], points[at + 1], points[at + 2]);
            end.set(points[at + 3], points[at + 4], points[at + 5]);
            visitor.line(start, end, colors[line]);
        }
        for (int i = 0, count = texts.size(); i < count; i++) {
            Text text = texts.get(i);
            visitor.text(text.x(), text.y(), text.text(), text.rgb());
        }
    }

    /** Each bit of a corner's number says on which side of one axis it lies. An edge joins corners one bit apart. */
    private void addEdges(Matrix4fc transform, int rgb) {
        for (int corner = 0; corner < 8; corner++) {
            for (int axis = 1; axis < 8; axis *= 2) {
                if ((corner & axis) == 0) {
                    add(corner(corner, transform, start), corner(corner | axis, transform, end), rgb);
                }
            }
        }
    }

    private static Vector3f corner(int corner, Matrix4fc transform, Vector3f dest) {
        return transform.transformPosition((corner & 1) - 0.5f, ((corner >> 1) & 1) - 0.5f, (corner >> 2) - 0.5f, dest);
    }

    private void add(Vector3fc from, Vector3fc to, int rgb) {
        if (!from.isFinite() || !to.isFinite()) {
            return;
        }
        if (lines == MAX_LINES) {
            warnOnce("1,000,000 lines");
            return;
        }
        if (lines == colors.length) {
            colors = Arrays.copyOf(colors, 2 * lines);
            points = Arrays.copyOf(points, 2 * lines * FLOATS_PER_LINE);
        }
        put(lines * FLOATS_PER_LINE, from);
        put(lines * FLOATS_PER_LINE + 3, to);
        colors[lines++] = rgb;
    }

    private void warnOnce(String limit) {
        if (warned.add(limit)) {
            warnings.accept("DebugDraw was given more than " + limit + " in one frame; the rest are left out");
        }
    }

    private void put(int at, Vector3fc point) {
        points[at] = point.x();
        points[at + 1] = point.y();
        points[at + 2] = point.z();
    }

    /** Null on the game thread. A wrong thread throws even while drawing is off, so a server shows the mistake too. */
    private @Nullable TickContext anyThreadCaller() {
        TickContext context = control.anyThreadContext();
        if (context == null) {
            control.requireGameThread("DebugDraw");
        }
        return context;
    }
}
