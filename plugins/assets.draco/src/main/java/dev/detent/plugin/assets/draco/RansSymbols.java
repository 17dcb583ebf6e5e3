package dev.detent.plugin.assets.draco;

import java.util.Arrays;

/** Entropy-coded unsigned integers. */
final class RansSymbols {
    private static final int TAGGED = 0;
    private static final int RAW = 1;
    private static final int TAG_BITS = 5;
    private static final int MAX_RAW_BITS = 18;
    private static final int RUN_OF_UNUSED = 3;

    /** About how many slots can be filled in the time of one search. */
    private static final int SLOTS_PER_SEARCH = 16;

    /** For each symbol its first slot, and then the number of slots. */
    private final int[] firstSlots;

    /** Empty if there are so few symbols to read that searching for each is quicker than filling this. */
    private final int[] symbolOfSlot;

    private final RansStream stream;

    private RansSymbols(DracoInput in, int symbolBits, int count) {
        int precisionBits = Math.max(12, Math.min(20, 3 * symbolBits / 2));
        int slots = 1 << precisionBits;
        symbolOfSlot = new int[count < slots / SLOTS_PER_SEARCH ? 0 : slots];
        // One byte of the table covers at most 64 symbols.
        int symbols = in.count(Math.min(64L * in.remaining(), 1 << 24), "symbols");
        firstSlots = new int[symbols + 1];
        int slot = 0;
        for (int symbol = 0; symbol < symbols; ) {
            int first = in.unsignedByte();
            if ((first & 3) == RUN_OF_UNUSED) {
                for (int run = first >> 2; run >= 0; run--) {
                    firstSlots[++symbol] = slot;
                }
            } else {
                int end = slot + ((first >> 2) | (in.integer(first & 3) << 6));
                DracoInput.require(end <= slots, "its probabilities add up to more than 1");
                if (symbolOfSlot.length > 0) {
                    Arrays.fill(symbolOfSlot, slot, end, symbol);
                }
                slot = end;
                firstSlots[++symbol] = slot;
            }
        }
        DracoInput.require(slot == slots, "its probabilities do not add up to 1");
        stream = new RansStream(in.block(), precisionBits, 4 << precisionBits);
    }

    /** Reads {@code count} integers, which the encoder saw as vectors of some components. */
    static int[] read(DracoInput in, int count, int components) {
        int[] values = new int[count];
        if (count == 0) {
            return values;
        }
        switch (in.unsignedByte()) {
            case TAGGED -> readTagged(in, values, components);
            case RAW -> readRaw(in, values);
            default -> throw new IllegalArgumentException("it uses an unknown entropy coding");
        }
        return values;
    }

    /** Only the number of bits of each vector is entropy-coded. The bits themselves follow. */
    private static void readTagged(DracoInput in, int[] values, int components) {
        RansSymbols lengths = new RansSymbols(in, TAG_BITS, values.length / components);
        for (int at = 0; at < values.length; at += components) {
            int length = lengths.next();
            DracoInput.require(length <= Integer.SIZE, "a number has more than 32 bits");
            for (int i = 0; i < components; i++) {
                values[at + i] = in.bits(length);
            }
        }
        in.endBits();
    }

    private static void readRaw(DracoInput in, int[] values) {
        int bits = in.unsignedByte();
        DracoInput.require(bits >= 1 && bits <= MAX_RAW_BITS, "its symbols have an impossible length");
        RansSymbols symbols = new RansSymbols(in, bits, values.length);
        for (int i = 0; i < values.length; i++) {
            values[i] = symbols.next();
        }
    }

    private int next() {
        int slot = stream.slot();
        int symbol = symbolOfSlot.length > 0 ? symbolOfSlot[slot] : search(slot);
        stream.consume(firstSlots[symbol], firstSlots[symbol + 1] - firstSlots[symbol]);
        return symbol;
    }

    /** The last symbol that begins at or before a slot. An unused symbol begins where the next one does. */
    private int search(int slot) {
        int low = 0;
        int high = firstSlots.length - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (firstSlots[middle] <= slot) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
