package dev.detent.state.walk;

import java.util.HexFormat;

/**
 * A hash of all state. It is not cryptographic.
 *
 * @param content covers what must be the same under every tick order
 * @param order covers ids, serial numbers and the like, which follow from the order of creation
 */
public record StateDigest(long content, long order) {
    /** Sixteen hex digits that cover both parts. */
    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(content + order);
    }
}
