package dev.detent.plugin.assets.gltf;

import java.nio.ByteBuffer;

/**
 * The last step of decoding a meshopt buffer view. The library's own filters use approximate instructions, whose
 * results differ between processors. Rotations and positions feed the simulation, so these are exact instead.
 */
enum MeshoptFilter {
    NONE,
    /** Unit vectors, stored as a place on an unfolded octahedron. */
    OCTAHEDRAL,
    /** Unit quaternions, stored without their largest component. */
    QUATERNION,
    /** Floats, stored as an exponent of 8 bits and a mantissa of 24. */
    EXPONENTIAL,
    /** Colours, stored as luma, orange and green (YCoCg). */
    COLOR;

    boolean allows(int stride) {
        return switch (this) {
            case NONE, EXPONENTIAL -> stride % 4 == 0;
            case OCTAHEDRAL, COLOR -> stride == 4 || stride == 8;
            case QUATERNION -> stride == 8;
        };
    }

    /** Changes a little-endian buffer in place. */
    void apply(ByteBuffer elements, int stride) {
        if (this == EXPONENTIAL) {
            for (int at = 0; at < elements.limit(); at += Float.BYTES) {
                int packed = elements.getInt(at);
                elements.putFloat(at, Math.scalb((float) (packed << 8 >> 8), packed >> 24));
            }
        } else if (this != NONE) {
            applyToVectors(elements, stride / 4);
        }
    }

    private void applyToVectors(ByteBuffer elements, int componentBytes) {
        int[] vector = new int[4];
        int signedOne = componentBytes == 1 ? Byte.MAX_VALUE : Short.MAX_VALUE;
        for (int at = 0; at < elements.limit(); at += 4 * componentBytes) {
            for (int i = 0; i < 4; i++) {
                vector[i] = componentBytes == 1 ? elements.get(at + i) : elements.getShort(at + 2 * i);
            }
            switch (this) {
                case OCTAHEDRAL -> foldDirection(vector, signedOne);
                case QUATERNION -> completeQuaternion(vector);
                default -> convertColor(vector, 2 * signedOne + 1);
            }
            for (int i = 0; i < 4; i++) {
                if (componentBytes == 1) {
                    elements.put(at + i, (byte) vector[i]);
                } else {
                    elements.putShort(at + 2 * i, (short) vector[i]);
                }
            }
        }
    }

    /** The third component says which integer stands for 1. The fourth is left as it is. */
    private static void foldDirection(int[] vector, int one) {
        double z = vector[2] - Math.abs(vector[0]) - Math.abs(vector[1]);
        double fold = Math.min(z, 0);
        double x = vector[0] + (vector[0] >= 0 ? fold : -fold);
        double y = vector[1] + (vector[1] >= 0 ? fold : -fold);
        double scale = one / Math.sqrt(x * x + y * y + z * z);
        vector[0] = round(x * scale);
        vector[1] = round(y * scale);
        vector[2] = round(z * scale);
    }

    /** The fourth component has the scale of the others, and in its lowest two bits the place of the missing one. */
    private static void completeQuaternion(int[] vector) {
        int missing = vector[3] & 3;
        double scale = Math.sqrt(0.5) / (vector[3] | 3);
        double first = vector[0] * scale;
        double second = vector[1] * scale;
        double third = vector[2] * scale;
        double largest = Math.sqrt(Math.max(0, 1 - first * first - second * second - third * third));
        vector[missing] = round(largest * Short.MAX_VALUE);
        vector[(missing + 1) % 4] = round(first * Short.MAX_VALUE);
        vector[(missing + 2) % 4] = round(second * Short.MAX_VALUE);
        vector[(missing + 3) % 4] = round(third * Short.MAX_VALUE);
    }

    /** The highest set bit of the fourth component marks how many bits are used, and alpha is the bits below it. */
    private static void convertColor(int[] vector, int one) {
        int luma = vector[0] & one;
        int orange = vector[1];
        int green = vector[2];
        int marker = Integer.highestOneBit(vector[3] & one);
        int alpha = vector[3] & (marker - 1);
        double scale = one / (2.0 * marker - 1);
        vector[0] = round((luma + orange - green) * scale);
        vector[1] = round((luma + green) * scale);
        vector[2] = round((luma - orange - green) * scale);
        vector[3] = round((alpha << 1 | (alpha & 1)) * scale);
    }

    /** Halves go away from zero, as in the library. */
    private static int round(double value) {
        return (int) (value + Math.copySign(0.5, value));
    }
}
