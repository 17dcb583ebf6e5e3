package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ties one control to an action. Immutable, and safe on any thread: each method that sets something returns a new
 * binding.
 *
 * <p>A control is written as {@code key.SPACE}, {@code mouse.LEFT}, {@code gamepad.A} or {@code gamepad.LEFT_X}, with
 * the names of {@link Key}, {@link MouseButton}, {@link GamepadButton} and {@link GamepadAxis} in any letter case. The
 * mouse's motion is {@code mouse.X}, {@code mouse.Y} and {@code mouse.WHEEL}. A {@code +} or {@code -} after an axis
 * takes only that half of it, as a positive value.
 */
public final class Binding {
    private static final float DEFAULT_DEAD_ZONE = 0.15f;
    private static final List<String> CONTROLS = listControls();

    private final String control;
    private final float scale;
    private final float deadZone;

    private Binding(String control, float scale, float deadZone) {
        this.control = control;
        this.scale = scale;
        this.deadZone = deadZone;
    }

    /**
     * Binds a control. A {@code -} before it gives the scale -1, as in {@code -key.A} for the left of an axis.
     *
     * @throws InputException if there is no such control
     */
    public static Binding of(String control) {
        return of(Data.of(control));
    }

    /** The same for a name that was read from a file. The error points to that place. */
    public static Binding of(Data control) {
        boolean negative = control.asString().startsWith("-");
        String name = control.asString().substring(negative ? 1 : 0);
        return CONTROLS.stream()
                .filter(name::equalsIgnoreCase)
                .map(known -> new Binding(known, negative ? -1 : 1, DEFAULT_DEAD_ZONE))
                .findFirst()
                .orElseThrow(() -> Data.of(name).at(control.location()).unknown("control", CONTROLS));
    }

    /**
     * Multiplies the control's value. In a motion action, that is the amount for each pixel or notch of the mouse, and
     * for each second of any other control.
     *
     * @throws IllegalArgumentException unless it is from -10,000 to 10,000
     */
    public Binding withScale(float factor) {
        if (!(Math.abs(factor) <= 10_000)) {
            throw new IllegalArgumentException(
                    "A binding's scale must be from -10,000 to 10,000, but is " + factor + ".");
        }
        return new Binding(control, factor, deadZone);
    }

    /**
     * Has a stick or a trigger count as 0 up to this far from its rest, and rise evenly from there. The default is
     * 0.15.
     *
     * @throws IllegalArgumentException unless it is from 0 to 0.95
     */
    public Binding withDeadZone(float size) {
        if (!(size >= 0 && size <= 0.95f)) {
            throw new IllegalArgumentException("A dead zone must be from 0 to 0.95, but is " + size + ".");
        }
        return new Binding(control, scale, size);
    }

    /** The control's name, such as {@code key.LEFT_SHIFT}. */
    public String control() {
        return control;
    }

    /** The factor from {@link #withScale}. */
    public float scale() {
        return scale;
    }

    /** The size from {@link #withDeadZone}. */
    public float deadZone() {
        return deadZone;
    }

    /** Whether {@link Bindings#rebind} can replace it. No press can stand in for the mouse or for its whole wheel. */
    public boolean isRebindable() {
        return !control.matches("mouse\\.([XY][+-]?|WHEEL)");
    }

    /**
     * The control as a menu would show it, such as {@code LEFT SHIFT} or {@code gamepad A}. Keys have their names on a
     * US keyboard.
     */
    public String label() {
        return control.replace("key.", "")
                .replace("DIGIT_", "")
                .replace('.', ' ')
                .replace('_', ' ');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Binding binding
                && control.equals(binding.control)
                && Float.compare(scale, binding.scale) == 0
                && Float.compare(deadZone, binding.deadZone) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(control, scale, deadZone);
    }

    @Override
    public String toString() {
        return scale == 1 ? control : scale == -1 ? "-" + control : control + " times " + scale;
    }

    private static List<String> listControls() {
        List<String> names = new ArrayList<>();
        Stream.of(Key.values()).forEach(key -> names.add("key." + key));
        Stream.of(MouseButton.values()).forEach(button -> names.add("mouse." + button));
        Stream.of(GamepadButton.values()).forEach(button -> names.add("gamepad." + button));
        Stream.concat(
                        Stream.of("mouse.X", "mouse.Y", "mouse.WHEEL"),
                        Stream.of(GamepadAxis.values()).map(axis -> "gamepad." + axis))
                .forEach(axis -> names.addAll(List.of(axis, axis + "+", axis + "-")));
        return List.copyOf(names);
    }
}
