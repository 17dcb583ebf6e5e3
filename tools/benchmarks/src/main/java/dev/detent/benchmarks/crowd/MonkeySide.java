package dev.detent.benchmarks.crowd;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import dev.detent.benchmarks.contest.Copies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * jMonkeyEngine, with a spatial and a control for each function, and a root for each group. Only the logical update
 * runs. A replacement swaps the control and keeps the spatial, which spares the engine a search of the root's children.
 */
public final class MonkeySide implements Side {
    private final Roles roles;
    private final Node[] roots;
    private final Node[] spatials;
    private final List<Counting> prototypes = new ArrayList<>();
    private final long[] now = new long[1];

    /** Builds the scene graph. */
    public MonkeySide(Roles roles) {
        this.roles = roles;
        Copies.of(MethodHandles.lookup(), MonkeyControlTemplate.class, Counting.class, roles.crowd.classes())
                .forEach(type -> prototypes.add(Copies.create(type)));
        roots = new Node[roles.crowd.groups()];
        Arrays.setAll(roots, group -> new Node());
        spatials = new Node[roles.crowd.size()];
        for (int seat = 0; seat < spatials.length; seat++) {
            spatials[seat] = new Node();
            addControl(seat);
            roots[roles.group(seat)].attachChild(spatials[seat]);
        }
    }

    @Override
    public int replace(int seat) {
        Counting old = (Counting) spatials[seat].getControl(0);
        // While the spatial has a control throughout, the root keeps its list of spatials to update.
        addControl(seat);
        spatials[seat].removeControl(old);
        return old.ticks;
    }

    @Override
    public int ticks(int seat) {
        return ((Counting) spatials[seat].getControl(0)).ticks;
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        now[0] = nowNanos;
        for (Node root : roots) {
            root.updateLogicalState(deltaNanos * 1e-9f);
        }
    }

    private void addControl(int seat) {
        Counting control = prototypes.get(roles.kind[seat]).another();
        control.interval = roles.interval(seat);
        control.now = now;
        spatials[seat].addControl(control);
    }

    /** The state of one behaviour as a control. */
    public abstract static class Counting extends AbstractControl {
        private static final long[] NO_TIME = {};

        int ticks;
        float elapsed;
        int interval;
        long deadline;
        long[] now = NO_TIME;

        abstract Counting another();

        @Override
        protected void controlRender(RenderManager renderer, ViewPort view) {}
    }
}
