package dev.detent.plugin.assets.draco;

/** Entropy-coded flags. */
final class RansBits {
    private static final int SLOTS = 256;

    private final int slotsOfTrue;
    private final RansStream stream;

    RansBits(DracoInput in) {
        slotsOfTrue = SLOTS - in.unsignedByte();
        stream = new RansStream(in.block(), 8, 4096);
    }

    boolean next() {
        if (stream.slot() < slotsOfTrue) {
            stream.consume(0, slotsOfTrue);
            return true;
        }
        stream.consume(slotsOfTrue, SLOTS - slotsOfTrue);
        return false;
    }
}
