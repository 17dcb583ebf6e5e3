package dev.detent.plugin.assets.draco;

import java.nio.ByteBuffer;

/** The state of a range asymmetric numeral system (rANS) decoder, which consumes its bytes from the end. */
final class RansStream {
    private final ByteBuffer bytes;
    private final int precisionBits;
    private final int lowestState;
    private int unread;
    private int state;

    RansStream(ByteBuffer bytes, int precisionBits, int lowestState) {
        this.bytes = bytes;
        this.precisionBits = precisionBits;
        this.lowestState = lowestState;
        unread = bytes.limit();
        // The top two bits of the last byte say how many more bytes the first state has.
        int last = nextByte();
        state = last & 0x3F;
        for (int more = last >> 6; more > 0; more--) {
            state = (state << 8) | nextByte();
        }
        state += lowestState;
        DracoInput.require(state < lowestState << 8, "an entropy coder starts in an impossible state");
    }

    /** The slot, below 2 to the power of the precision, in which the next symbol lies. */
    int slot() {
        while (state < lowestState && unread > 0) {
            state = (state << 8) | nextByte();
        }
        return state & ((1 << precisionBits) - 1);
    }

    /** Consumes the symbol that has this range of slots. */
    void consume(int firstSlot, int slots) {
        state = (state >>> precisionBits) * slots + (state & ((1 << precisionBits) - 1)) - firstSlot;
    }

    private int nextByte() {
        return Byte.toUnsignedInt(bytes.get(--unread));
    }
}
