package dev.detent.render.component;

import dev.detent.plugin.Data;
import dev.detent.render.Srgb;
import java.util.regex.Pattern;
import org.joml.Vector3f;

/** Reads the hexadecimal sRGB colours of scene files as linear colours. */
public final class HexColors {
    private static final Pattern COLOR = Pattern.compile("#(\\p{XDigit}{3}){1,2}");

    private HexColors() {}

    /** The linear colour of {@code "#rrggbb"} or {@code "#rgb"}. */
    public static Vector3f read(Data value) {
        if (value.kind() != Data.Kind.STRING || !COLOR.matcher(value.asString()).matches()) {
            throw value.expected("a colour such as \"#ff8800\"");
        }
        String digits = value.asString().substring(1);
        return linear(Integer.parseInt(digits.length() == 3 ? digits.replaceAll(".", "$0$0") : digits, 16));
    }

    static Vector3f linear(int rgb) {
        return new Vector3f(
                Srgb.toLinear((rgb >> 16) & 0xff), Srgb.toLinear((rgb >> 8) & 0xff), Srgb.toLinear(rgb & 0xff));
    }
}
