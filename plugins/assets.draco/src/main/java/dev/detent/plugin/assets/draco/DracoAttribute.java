package dev.detent.plugin.assets.draco;

import dev.detent.assets.DecodedGeometry;
import dev.detent.assets.DecodedGeometry.NumberType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One attribute, whose parts lie in three places of the data: its description, its values and their scale. */
final class DracoAttribute {
    private static final int POSITION = 0;

    private static final int UNCOMPRESSED = 0;
    private static final int INTEGERS = 1;
    private static final int QUANTIZED = 2;
    private static final int NORMALS = 3;

    private static final int INT32 = 5;
    private static final int UINT32 = 6;
    private static final int FLOAT32 = 9;

    final int id;

    private final int meaning;
    private final int dataType;
    private final NumberType resultType;
    private final int components;
    private final boolean normalized;
    private int coding;

    /** In the order of entries. Uncompressed floats are kept as their bits. */
    private int[] values = {};

    DracoAttribute(DracoInput in) {
        meaning = in.unsignedByte();
        dataType = in.unsignedByte();
        resultType = switch (dataType) {
            case 1 -> NumberType.BYTE;
            case 2 -> NumberType.UNSIGNED_BYTE;
            case 3 -> NumberType.SHORT;
            case 4 -> NumberType.UNSIGNED_SHORT;
            case INT32, UINT32, FLOAT32 -> NumberType.FLOAT;
            default -> throw new IllegalArgumentException("an attribute has a type of numbers that glTF lacks");
        };
        components = in.unsignedByte();
        DracoInput.require(
                components >= 1 && components <= DecodeLimits.COMPONENTS, "an attribute has an impossible size");
        normalized = in.unsignedByte() > 0;
        id = in.varint();
    }

    int components() {
        return components;
    }

    void readCoding(DracoInput in) {
        coding = in.unsignedByte();
        boolean fits = switch (coding) {
            case UNCOMPRESSED -> true;
            case INTEGERS -> dataType != FLOAT32;
            case QUANTIZED -> dataType == FLOAT32;
            case NORMALS -> dataType == FLOAT32 && components == 3;
            default -> false;
        };
        DracoInput.require(fits, "an attribute's coding does not fit its type");
    }

    void readValues(DracoInput in, int entries, @Nullable MeshTraversal order, @Nullable QuantizedPositions positions) {
        if (coding == UNCOMPRESSED) {
            int size = bytesPerNumber();
            values = new int[entries * components];
            Arrays.setAll(values, unused -> in.integer(size));
        } else {
            values = new PredictedIntegers(in, coding == NORMALS ? 2 : components, order, positions).read(entries);
        }
    }

    /** Its values, if it is the positions and other attributes can be predicted from it; otherwise null. */
    @Nullable
    QuantizedPositions asPositions(int[] entriesOfPoints) {
        return meaning == POSITION && components == 3 && (coding == INTEGERS || coding == QUANTIZED)
                ? new QuantizedPositions(values, entriesOfPoints)
                : null;
    }

    /** Reads the scale of the values, and gives each point its value. */
    DecodedGeometry.Attribute finish(DracoInput in, int[] entriesOfPoints) {
        ByteBuffer result = ByteBuffer.allocate(entriesOfPoints.length * components * bytesPerNumber())
                .order(ByteOrder.LITTLE_ENDIAN);
        switch (coding) {
            case QUANTIZED -> dequantize(in, entriesOfPoints, result);
            case NORMALS -> {
                OctahedralGrid grid = new OctahedralGrid(in.unsignedByte());
                for (int entry : entriesOfPoints) {
                    grid.putDirection(values[2 * entry], values[2 * entry + 1], result);
                }
            }
            default -> copy(entriesOfPoints, result);
        }
        return new DecodedGeometry.Attribute(resultType, components, normalized, result.rewind());
    }

    private void dequantize(DracoInput in, int[] entriesOfPoints, ByteBuffer result) {
        float[] min = new float[components];
        for (int i = 0; i < components; i++) {
            min[i] = in.float32();
        }
        float range = in.float32();
        int bits = in.unsignedByte();
        DracoInput.require(bits >= 1 && bits <= 30, "an attribute has an impossible number of bits");
        float step = range / ((1 << bits) - 1);
        for (int entry : entriesOfPoints) {
            for (int i = 0; i < components; i++) {
                result.putFloat(values[entry * components + i] * step + min[i]);
            }
        }
    }

    private void copy(int[] entriesOfPoints, ByteBuffer result) {
        for (int entry : entriesOfPoints) {
            for (int i = 0; i < components; i++) {
                int value = values[entry * components + i];
                switch (resultType) {
                    case BYTE, UNSIGNED_BYTE -> result.put((byte) value);
                    case SHORT, UNSIGNED_SHORT -> result.putShort((short) value);
                    default -> result.putFloat(asFloat(value));
                }
            }
        }
    }

    private float asFloat(int value) {
        return switch (dataType) {
            case INT32 -> (float) value;
            case UINT32 -> (float) Integer.toUnsignedLong(value);
            default -> Float.intBitsToFloat(value);
        };
    }

    private int bytesPerNumber() {
        return switch (resultType) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            default -> 4;
        };
    }
}
