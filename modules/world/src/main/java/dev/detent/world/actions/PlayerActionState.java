package dev.detent.world.actions;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.StateReference;
import dev.detent.world.ActionKind;
import dev.detent.world.PlayerActions;
import java.util.List;
import org.joml.Vector3f;

/** The {@link PlayerActions} of one slot. */
final class PlayerActionState implements PlayerActions, StateReference {
    private final ActionInput input;
    private final ActionTable table;
    private final int slot;

    PlayerActionState(ActionInput input, ActionTable table, int slot) {
        this.input = input;
        this.table = table;
        this.slot = slot;
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public boolean isDown(String action) {
        return (changes(input.values().now, action) & 1) == 1;
    }

    @Override
    public boolean wasPressed(String action) {
        return pressCount(action) > (changes(input.values().before, action) + 1) / 2;
    }

    @Override
    public boolean wasReleased(String action) {
        return releaseCount(action) > changes(input.values().before, action) / 2;
    }

    @Override
    public long pressCount(String action) {
        return (changes(input.values().now, action) + 1) / 2;
    }

    @Override
    public long releaseCount(String action) {
        return changes(input.values().now, action) / 2;
    }

    @Override
    public float axis(String action) {
        return (float) (input.values().now[channelOf(action, ActionKind.AXIS)] / ActionValues.AXIS_STEPS);
    }

    @Override
    public float motion(String action) {
        return (float) (input.values().now[channelOf(action, ActionKind.MOTION)] / ActionValues.MOTION_STEPS);
    }

    @Override
    public float unseenMotion(String action) {
        return input.unseenMotion(slot, table.get(action, ActionKind.MOTION));
    }

    @Override
    public Vector3f point(String action, Vector3f dest) {
        double[] values = input.values().now;
        int at = channelOf(action, ActionKind.POINT);
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    @Override
    public List<Data> commands(String name) {
        return input.sample().commands(slot, name);
    }

    @Override
    public String stateName() {
        return "player " + slot;
    }

    private long changes(double[] values, String action) {
        return (long) values[channelOf(action, ActionKind.BUTTON)];
    }

    private int channelOf(String action, ActionKind kind) {
        return table.get(action, kind).channel(slot);
    }
}
