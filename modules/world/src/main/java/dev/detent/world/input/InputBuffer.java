package dev.detent.world.input;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Presentation;
import dev.detent.world.display.Screen;
import dev.detent.world.display.ScreenFeed;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Takes input events from any thread, and holds them back until the next frame, and the next presentation, starts. */
public final class InputBuffer implements InputFeed, ScreenFeed {
    private final InputView frames = new InputView();
    private final InputView presentations = new InputView();
    private final InputState state = new InputState(frames);

    /** In a replay, the input of the coming frame. Events then reach only the presentations. */
    private @Nullable InputSample replayed;

    private @Nullable List<String> channelNames;
    private boolean sceneLoaded;
    private boolean inFrame;

    /** The waiting commands that a frame has sent. That frame sends them again if it is taken back. */
    private final Set<InputCommand> sentByFrame = Collections.newSetFromMap(new IdentityHashMap<>(1));

    private final Thread gameThread = Thread.currentThread();

    /** The input that tick functions and presentation functions see. */
    public Input input() {
        return state;
    }

    /** The input of the latest frame. Before the first, it has only the screen. */
    public InputSample ofFrame() {
        return frames.now;
    }

    /** The view of the running presentation, or else of the frames. */
    public InputView view() {
        return state.view();
    }

    public boolean isPresenting() {
        return state.view() == presentations;
    }

    /** Call it on the game thread, before and after everything that a frame runs. */
    public void setInFrame(boolean running) {
        inFrame = running;
    }

    @Override
    public boolean isInFrame() {
        return inFrame;
    }

    public InputView framesView() {
        return frames;
    }

    public InputView presentationsView() {
        return presentations;
    }

    /** Fills {@code dest} with the channels after all events so far, and with the motion that no frame has seen. */
    public synchronized double[] pendingValues(double[] dest) {
        System.arraycopy(frames.pending.values, 0, dest, 0, dest.length);
        return dest;
    }

    /**
     * From now on, each frame gets what a sample holds when it starts. Its present values count as those of frame 0.
     */
    public void replayFrom(InputSample recorded) {
        replayed = recorded;
        frames.now.set(recorded);
    }

    /** Gives the frames the recorded screen, once a replay has moved to another frame. */
    public void showReplayedScreen() {
        frames.now.setScreen(requireNonNull(replayed).screen());
    }

    /** Has the next frame see the controls as the players hold them, after a load has set them otherwise. */
    public synchronized void followDevices() {
        double[] pending = frames.pending.values;
        double[] real = presentations.pending.values;
        for (int channel = 0; channel < pending.length; channel++) {
            pending[channel] = InputChannels.isButton(channel)
                    ? InputChannels.countLike(pending[channel], real[channel])
                    : real[channel];
        }
    }

    /** Ends frame 0, whose screen a recording holds. From now on a new screen waits for a frame, like any input. */
    public synchronized void sceneLoaded() {
        sceneLoaded = true;
    }

    /** Makes the pending events visible. Call it on the game thread when a frame starts. */
    public synchronized void startFrame() {
        frames.advance();
        sentByFrame.clear();
        if (replayed != null) {
            frames.now.set(replayed);
        }
    }

    /** Switches to the presentations' view, with its pending events, until {@link #endPresentation}. */
    public synchronized void startPresentation() {
        presentations.advance();
        state.show(presentations);
    }

    public void endPresentation() {
        state.show(frames);
    }

    /** See {@link Presentation#unseenMouseMotion}. */
    public synchronized Vector2f unseenMouseMotion(Vector2f dest) {
        return replayed == null ? frames.pending.pair(InputChannels.MOTION, dest) : dest.zero();
    }

    @Override
    public Screen screen() {
        return state.view().now.screen();
    }

    /** Whether this run has a window, whatever a replay shows the frames. */
    public synchronized boolean hasRealWindow() {
        return presentations.pending.screen().hasWindow();
    }

    @Override
    public boolean isReplayed() {
        return replayed != null;
    }

    /** While the scene loads it shows at once, since components may ask as they begin. */
    @Override
    public synchronized void setScreen(Screen screen) {
        frames.pending.setScreen(screen);
        presentations.pending.setScreen(screen);
        if (!sceneLoaded && replayed == null) {
            frames.now.setScreen(screen);
        }
    }

    /**
     * The screen is left out: it differs between a window and a server, and reaches the state only through gameplay.
     */
    public void visitState(StateVisitor visitor) {
        if (channelNames == null) {
            channelNames = InputChannels.names();
        }
        visitor.enter("input");
        double[] values = frames.now.values;
        for (int channel = 0; channel < values.length; channel++) {
            if (values[channel] != 0 && !InputChannels.isScreen(channel)) {
                visitor.number(channelNames.get(channel), values[channel]);
            }
        }
        visitor.leave();
    }

    public synchronized void capture(InputCopy copy) {
        copy.before.set(frames.before);
        copy.now.set(frames.now);
        copy.pending.set(frames.pending);
        copy.sentByFrame = sentByFrame.isEmpty()
                ? List.of()
                : frames.pendingCommands.stream().filter(sentByFrame::contains).toList();
        copy.pending.text = frames.pendingText.isEmpty() ? "" : frames.pendingText.toString();
        copy.pending.commands = frames.pendingCommands.isEmpty() ? List.of() : List.copyOf(frames.pendingCommands);
    }

    /**
     * Gives the frames the input of a copy. The screen stays as it is, and no command from outside is lost.
     *
     * @param keepsControls whether the controls stay as the players hold them. A button that differs from the copy then
     *     changes with no press or release, or the key that asked for the restore would ask again.
     */
    public synchronized void restore(InputCopy copy, boolean keepsControls) {
        double[] now = frames.now.values;
        double[] pending = frames.pending.values;
        for (int channel = 0; channel < now.length; channel++) {
            if (InputChannels.isScreen(channel)) {
                now[channel] = keepsControls ? now[channel] : copy.now.values[channel];
            } else if (!keepsControls) {
                now[channel] = copy.now.values[channel];
                pending[channel] = copy.pending.values[channel];
            } else if (InputChannels.isButton(channel)) {
                double count = InputChannels.countLike(copy.now.values[channel], now[channel]);
                pending[channel] += count - now[channel];
                now[channel] = count;
            }
        }
        System.arraycopy(keepsControls ? now : copy.before.values, 0, frames.before.values, 0, now.length);
        frames.now.text = copy.now.text;
        frames.now.commands = copy.now.commands;
        if (!keepsControls) {
            frames.pendingText.replace(0, frames.pendingText.length(), copy.pending.text);
            dropFramesCommands();
        }
        List<InputCommand> earlier = keepsControls ? copy.sentByFrame : copy.pending.commands;
        frames.pendingCommands.removeIf(command -> earlier.stream().anyMatch(other -> other == command));
        frames.pendingCommands.addAll(0, earlier);
        sentByFrame.addAll(copy.sentByFrame);
    }

    /** Forgets the waiting commands that a frame has sent. */
    public synchronized void dropFramesCommands() {
        frames.pendingCommands.removeIf(sentByFrame::contains);
        sentByFrame.clear();
    }

    @Override
    public synchronized void press(Button button) {
        setButton(InputChannels.of(button), true);
    }

    @Override
    public synchronized void release(Button button) {
        setButton(InputChannels.of(button), false);
    }

    @Override
    public synchronized void releaseAll() {
        for (int channel = 0; channel < InputChannels.BUTTONS; channel++) {
            setButton(channel, false);
        }
    }

    @Override
    public synchronized void placeCursor(float x, float y) {
        requireFinite(x, y);
        set(InputChannels.CURSOR, x);
        set(InputChannels.CURSOR + 1, y);
    }

    @Override
    public synchronized void moveMouse(float right, float down) {
        add(InputChannels.MOTION, right, down);
    }

    @Override
    public synchronized void scroll(float x, float y) {
        add(InputChannels.SCROLL, x, y);
    }

    @Override
    public synchronized void type(String text) {
        frames.pendingText.append(requireNonNull(text, "text"));
        presentations.pendingText.append(text);
    }

    @Override
    public void send(String name, Data payload) {
        send(InputCommand.NO_SLOT, name, payload);
    }

    /** Sends a player's command. */
    public void send(int slot, String name, Data payload) {
        InputCommand command =
                new InputCommand(slot, requireNonNull(name, "name"), CommandPayloads.checkedCopy(name, payload));
        synchronized (this) {
            frames.pendingCommands.add(command);
            presentations.pendingCommands.add(command);
            if (inFrame && Thread.currentThread() == gameThread) {
                sentByFrame.add(command);
            }
        }
    }

    @Override
    public synchronized void press(int slot, GamepadButton button) {
        setButton(InputChannels.of(slot, button), true);
        set(InputChannels.connected(slot), 1);
    }

    @Override
    public synchronized void release(int slot, GamepadButton button) {
        setButton(InputChannels.of(slot, button), false);
        set(InputChannels.connected(slot), 1);
    }

    @Override
    public synchronized void moveAxis(int slot, GamepadAxis axis, float value) {
        requireFinite(value, 0);
        boolean trigger = axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER;
        set(InputChannels.of(slot, axis), Math.max(trigger ? 0 : -1, Math.min(1, value)));
        set(InputChannels.connected(slot), 1);
    }

    @Override
    public synchronized void disconnect(int slot) {
        for (GamepadButton button : GamepadButton.values()) {
            setButton(InputChannels.of(slot, button), false);
        }
        for (GamepadAxis axis : GamepadAxis.values()) {
            set(InputChannels.of(slot, axis), 0);
        }
        set(InputChannels.connected(slot), 0);
    }

    /** Each view has its own count, since a restore changes only that of the frames. */
    private void setButton(int channel, boolean down) {
        frames.pending.values[channel] = InputChannels.countLike(frames.pending.values[channel], down ? 1 : 0);
        presentations.pending.values[channel] =
                InputChannels.countLike(presentations.pending.values[channel], down ? 1 : 0);
    }

    private void set(int channel, double value) {
        frames.pending.values[channel] = value;
        presentations.pending.values[channel] = value;
    }

    private void add(int channel, float x, float y) {
        requireFinite(x, y);
        addTo(frames.pending.values, channel, x, y);
        addTo(presentations.pending.values, channel, x, y);
    }

    /** The sums stay finite floats. */
    private static void addTo(double[] values, int channel, float x, float y) {
        values[channel] = Math.max(-Float.MAX_VALUE, Math.min((float) values[channel] + x, Float.MAX_VALUE));
        values[channel + 1] = Math.max(-Float.MAX_VALUE, Math.min((float) values[channel + 1] + y, Float.MAX_VALUE));
    }

    private static void requireFinite(float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("Input must be finite, but is " + (Float.isFinite(x) ? y : x) + ".");
        }
    }
}
