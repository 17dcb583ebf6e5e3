package dev.detent.plugin.host.find;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A range of versions in Maven's notation. Only the leading numbers of a version count, so 1.2-SNAPSHOT is
 * treated as 1.2.
 *
 * @param lower the lower bound; empty if there is none
 * @param upper the upper bound; empty if there is none
 */
public record VersionRange(String lower, boolean lowerIncluded, String upper, boolean upperIncluded) {
    /** Holds every version, also one that has no numbers. */
    public static final VersionRange ANY = new VersionRange("", false, "", false);

    private static final Pattern NUMBERS = Pattern.compile("\\d{1,20}(\\.\\d{1,20}){0,20}");
    private static final String BOUND = "\\s*(\\d[\\w.+-]*)?\\s*";
    private static final Pattern RANGE = Pattern.compile("([\\[(])" + BOUND + "(," + BOUND + ")?([\\])])");

    static VersionRange read(Data text) {
        Matcher parts = RANGE.matcher(text.asString());
        if (!parts.matches()) {
            throw malformed(text);
        }
        String lower = Objects.requireNonNullElse(parts.group(2), "");
        String upper = parts.group(3) == null ? lower : Objects.requireNonNullElse(parts.group(4), "");
        VersionRange range = new VersionRange(
                lower, parts.group(1).equals("["), upper, parts.group(5).equals("]"));
        if (lower.isEmpty() && upper.isEmpty()) {
            throw malformed(text);
        }
        if (!lower.isEmpty() && !upper.isEmpty() && compare(lower, upper) >= 0 && !range.contains(lower)) {
            throw text.error("no version lies in the range " + text);
        }
        return range;
    }

    static InputException malformed(Data text) {
        return text.error(text + " is no version range: write [1.2,2) for 1.2 up to but not 2, [1.2,) for 1.2 or later,"
                + " or [1.2] for that version alone");
    }

    public boolean isAny() {
        return lower.isEmpty() && upper.isEmpty();
    }

    public boolean contains(String version) {
        if (isAny()) {
            return true;
        }
        return NUMBERS.matcher(version).lookingAt()
                && (lower.isEmpty() || compare(version, lower) >= (lowerIncluded ? 0 : 1))
                && (upper.isEmpty() || compare(upper, version) >= (upperIncluded ? 0 : 1));
    }

    @Override
    public String toString() {
        return (lowerIncluded ? "[" : "(")
                + (lower.equals(upper) ? lower : lower + "," + upper)
                + (upperIncluded ? "]" : ")");
    }

    private static int compare(String one, String other) {
        return Arrays.compare(numbers(one), numbers(other));
    }

    /** The leading numbers without their trailing zeros, so that 1.2.0 equals 1.2. */
    private static BigInteger[] numbers(String version) {
        String leading =
                NUMBERS.matcher(version).results().findFirst().orElseThrow().group();
        return Arrays.stream(leading.replaceFirst("(\\.0+)+$", "").split("\\."))
                .map(BigInteger::new)
                .toArray(BigInteger[]::new);
    }
}
