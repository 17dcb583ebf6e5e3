package dev.detent.benchmarks.scheduler.counting;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import dev.detent.benchmarks.harness.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the workload on jMonkeyEngine, with a spatial and a control for each function, and a root for each group. Only
 * the logical update runs. A replacement swaps the control and keeps the spatial, which spares the engine a search of
 * the root's children.
 */
public final class JmeTickWorkload implements TickWorkload {
    private final TickWorkloadSlots slots;
    private final Node[] roots;
    private final Node[] spatials;
    private final List<CountingControl> prototypes = new ArrayList<>();
    private final long[] now = new long[1];

    /** Builds the scene graph. */
    public JmeTickWorkload(TickWorkloadSlots slots) {
        this.slots = slots;
        ClassCopies.of(MethodHandles.lookup(), JmeControlTemplate.class, CountingControl.class, slots.spec.classes())
                .forEach(type -> prototypes.add(ClassCopies.create(type)));
        roots = new Node[slots.spec.groups()];
        Arrays.setAll(roots, group -> new Node());
        spatials = new Node[slots.spec.size()];
        for (int slot = 0; slot < spatials.length; slot++) {
            spatials[slot] = new Node();
            addControl(slot);
            roots[slots.group(slot)].attachChild(spatials[slot]);
        }
    }

    @Override
    public int replace(int slot) {
        CountingControl old = (CountingControl) spatials[slot].getControl(0);
        // While the spatial has a control throughout, the root keeps its list of spatials to update.
        addControl(slot);
        spatials[slot].removeControl(old);
        return old.ticks;
    }

    @Override
    public int ticks(int slot) {
        return ((CountingControl) spatials[slot].getControl(0)).ticks;
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        now[0] = nowNanos;
        for (Node root : roots) {
            root.updateLogicalState(deltaNanos * 1e-9f);
        }
    }

    private void addControl(int slot) {
        CountingControl control = prototypes.get(slots.classIndex[slot]).another();
        control.interval = slots.interval(slot);
        control.now = now;
        spatials[slot].addControl(control);
    }

    /** The state of one function as a control. */
    public abstract static class CountingControl extends AbstractControl {
        private static final long[] NO_TIME = {};

        int ticks;
        float elapsed;
        int interval;
        long deadline;
        long[] now = NO_TIME;

        abstract CountingControl another();

        @Override
        protected void controlRender(RenderManager renderer, ViewPort view) {}
    }
}
