package dev.detent.plugin.assets.draco;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads an attribute's integers: the corrections first, and then what is needed to predict the values. */
final class PredictedIntegers {
    private static final int UNPREDICTED = -2;
    private static final int DIFFERENCE = 0;
    private static final int PARALLELOGRAM = 1;
    private static final int AVERAGED_PARALLELOGRAMS = 4;
    private static final int TEX_COORDS = 5;
    private static final int NORMALS = 6;

    private static final int WRAPPED = 1;
    private static final int OCTAHEDRAL = 3;

    private final DracoInput in;
    private final int components;
    private final @Nullable MeshTraversal order;
    private final @Nullable QuantizedPositions positions;

    /** Without an order, as in the sequential coding, each value is predicted by the one before. */
    PredictedIntegers(
            DracoInput in, int components, @Nullable MeshTraversal order, @Nullable QuantizedPositions positions) {
        this.in = in;
        this.components = components;
        this.order = order;
        this.positions = positions;
    }

    int[] read(int entries) {
        int method = in.signedByte();
        int transform = method == UNPREDICTED ? WRAPPED : in.signedByte();
        int[] values = in.unsignedByte() > 0
                ? RansSymbols.read(in, entries * components, components)
                : readUncompressed(entries * components);
        if (transform == OCTAHEDRAL && components == 2) {
            correctNormals(values, method);
            return values;
        }
        DracoInput.require(transform == WRAPPED, "it uses an unknown transform of corrections");
        for (int i = 0; i < values.length; i++) {
            // The lowest bit is the sign.
            values[i] = (values[i] >>> 1) ^ -(values[i] & 1);
        }
        if (method != UNPREDICTED) {
            correctWrapped(values, readPredictor(method));
        }
        return values;
    }

    private int[] readUncompressed(int count) {
        int size = in.unsignedByte();
        DracoInput.require(size >= 1 && size <= Integer.BYTES, "its integers have an impossible size");
        int[] values = new int[count];
        Arrays.setAll(values, unused -> in.integer(size));
        return values;
    }

    private ValuePredictor readPredictor(int method) {
        if (order == null || method == DIFFERENCE || method == NORMALS) {
            return ValuePredictor::previousValue;
        }
        if (method == TEX_COORDS && components == 2) {
            return new TexCoordPredictor(in, order, positions());
        }
        return switch (method) {
            case PARALLELOGRAM -> ParallelogramPredictor.single(order);
            case AVERAGED_PARALLELOGRAMS -> ParallelogramPredictor.readAveraged(in, order);
            default -> throw new IllegalArgumentException("it uses an unknown prediction");
        };
    }

    /** Values keep to a range, and a correction that leaves it at one end comes back in at the other. */
    private void correctWrapped(int[] values, ValuePredictor predictor) {
        int min = in.integer(Integer.BYTES);
        int max = in.integer(Integer.BYTES);
        DracoInput.require(min <= max, "a range of values is empty");
        int span = max - min + 1;
        int[] predicted = new int[components];
        for (int entry = 0, at = 0; at < values.length; entry++) {
            predictor.predict(values, entry, predicted);
            for (int guess : predicted) {
                int value = Math.max(min, Math.min(max, guess)) + values[at];
                values[at++] = value > max ? value - span : value < min ? value + span : value;
            }
        }
    }

    private void correctNormals(int[] values, int method) {
        OctahedralGrid grid = OctahedralGrid.read(in);
        ValuePredictor predictor = order != null && method == NORMALS
                ? new NormalPredictor(in, order, positions(), grid)
                : ValuePredictor::previousValue;
        int[] predicted = new int[2];
        for (int entry = 0; 2 * entry < values.length; entry++) {
            predictor.predict(values, entry, predicted);
            grid.correct(predicted, values, 2 * entry);
        }
    }

    private QuantizedPositions positions() {
        if (positions == null) {
            throw new IllegalArgumentException("an attribute is predicted from positions that it lacks");
        }
        return positions;
    }
}
