package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.NONE;
import static dev.detent.plugin.assets.draco.CornerTable.next;
import static dev.detent.plugin.assets.draco.CornerTable.previous;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads connectivity in the Edgebreaker coding. The encoder took the mesh apart one triangle at a time; this puts the
 * triangles back in the reverse order. Each unfinished piece has an active corner, to whose opposite edge the next
 * triangle attaches.
 */
final class EdgebreakerReader {
    private static final int FIXED_CODES = 0;
    private static final int VALENCE_CODES = 2;

    /** Merging vertices can take quadratic time. Real meshes need less than one step for each corner. */
    private static final int MERGE_STEPS_PER_CORNER = 256;

    private final CornerTable table;
    private final int symbolCount;
    private final EdgebreakerSymbols symbols;
    private final RansBits closedPieces;
    private final List<RansBits> seamFlags = new ArrayList<>();

    /** The last is the next to happen. */
    private final Deque<TopologySplit> splits = new ArrayDeque<>();

    /** From a triangle of {@link EdgebreakerSymbols#SPLIT} to its second active corner, where both are of one piece. */
    private final Map<Integer, Integer> splitCorners = new HashMap<>();

    private final IntStack active = new IntStack();
    private final List<Integer> droppedVertices = new ArrayList<>();
    private long mergeStepsLeft;

    /** A hole or a handle: an edge of the source triangle is attached to a later triangle too. */
    private record TopologySplit(int source, int later, boolean rightEdge) {}

    private EdgebreakerReader(DracoInput in, DecodeLimits limits) {
        int coding = in.unsignedByte();
        DracoInput.require(coding == FIXED_CODES || coding == VALENCE_CODES, "it uses an unknown Edgebreaker coding");
        int vertices = in.varint();
        int triangles = limits.readTriangleCount(in);
        DracoInput.require(vertices <= 3 * triangles, "it has more vertices than corners");
        int seamSets = in.unsignedByte();
        DracoInput.require(seamSets <= DecodeLimits.ATTRIBUTES, "it has too many sets of seams");
        limits.reserve(3L * triangles * seamSets);
        symbolCount = in.count(triangles, "symbols");
        DracoInput.require(triangles <= symbolCount + symbolCount / 3, "it has too few symbols for its triangles");
        int maxVertices = vertices + in.count(symbolCount, "splits");
        table = new CornerTable(3 * triangles, maxVertices);
        mergeStepsLeft = (long) MERGE_STEPS_PER_CORNER * table.cornerCount();
        readSplits(in);
        EdgebreakerSymbols fixed = coding == FIXED_CODES ? new EdgebreakerSymbols.FixedCodes(in.block()) : null;
        closedPieces = new RansBits(in);
        for (int i = 0; i < seamSets; i++) {
            seamFlags.add(new RansBits(in));
        }
        symbols = fixed != null ? fixed : new EdgebreakerSymbols.ValenceCodes(in, triangles, maxVertices);
    }

    static SeamedMesh read(DracoInput in, DecodeLimits limits) {
        EdgebreakerReader reader = new EdgebreakerReader(in, limits);
        reader.addTriangles();
        reader.closePieces();
        reader.table.checkFans();
        if (reader.seamFlags.isEmpty()) {
            reader.fillGapsInVertices();
        }
        return new SeamedMesh(reader.table, reader.seamFlags);
    }

    private void readSplits(DracoInput in) {
        int count = in.count(Math.min(symbolCount, in.remaining() / 2), "holes and handles");
        int[] sources = new int[count];
        int[] distances = new int[count];
        int symbol = 0;
        for (int i = 0; i < count; i++) {
            symbol += in.count(symbolCount - 1 - symbol, "symbols between splits");
            sources[i] = symbolCount - 1 - symbol;
            distances[i] = in.count(symbol, "symbols in a split");
        }
        for (int i = 0; i < count; i++) {
            splits.add(new TopologySplit(sources[i], sources[i] + distances[i], in.bits(1) == 1));
        }
        in.endBits();
    }

    private void addTriangles() {
        for (int triangle = 0; triangle < symbolCount; triangle++) {
            int tip = 3 * triangle;
            int symbol = symbols.nextSymbol();
            switch (symbol) {
                case EdgebreakerSymbols.CLOSE -> closeGap(tip, active.pop());
                case EdgebreakerSymbols.SPLIT -> join(tip);
                case EdgebreakerSymbols.LEFT -> extend(tip + 1, active.pop());
                case EdgebreakerSymbols.RIGHT -> extend(tip + 2, active.pop());
                case EdgebreakerSymbols.END -> {
                    addVertex(tip);
                    addVertex(tip + 1);
                    addVertex(tip + 2);
                }
                default -> throw new IllegalArgumentException("it has an unknown Edgebreaker symbol");
            }
            active.push(tip);
            symbols.triangleAdded(table, tip, symbol);
            while (!splits.isEmpty() && splits.getLast().source() == triangle) {
                TopologySplit split = splits.removeLast();
                splitCorners.put(split.later(), split.rightEdge() ? tip + 1 : tip + 2);
            }
        }
    }

    private void closeGap(int tip, int facing) {
        int other = nextOnBoundary(facing);
        attach(tip + 1, facing);
        attach(tip + 2, other);
        table.firstCorners[table.vertices[tip + 2]] = tip + 2;
    }

    private void extend(int corner, int facing) {
        attach(corner, facing);
        addVertex(corner);
        table.firstCorners[table.vertices[next(corner)]] = next(corner);
    }

    /** Both pieces have their own vertex for the tip, so the two are merged. */
    private void join(int tip) {
        int second = active.pop();
        Integer samePiece = splitCorners.get(tip / 3);
        int first = samePiece != null ? samePiece : active.pop();
        int kept = table.vertices[previous(first)];
        int dropped = table.vertices[next(second)];
        attach(tip + 1, second);
        attach(tip + 2, first);
        table.firstCorners[table.vertices[tip + 2]] = tip + 2;
        symbols.verticesMerged(kept, dropped);
        table.firstCorners[kept] = table.firstCorners[dropped];
        for (int corner = next(second); corner != NONE; corner = table.swingLeft(corner)) {
            DracoInput.require(--mergeStepsLeft >= 0, "merging its vertices does not end");
            table.vertices[corner] = kept;
        }
        table.firstCorners[dropped] = NONE;
        droppedVertices.add(dropped);
    }

    /** The triangle at which the encoder began a closed piece has no symbol. It fills the piece's last hole. */
    private void closePieces() {
        int tip = 3 * symbolCount;
        while (!active.isEmpty()) {
            int first = active.pop();
            if (closedPieces.next()) {
                int second = nextOnBoundary(first);
                int third = nextOnBoundary(second);
                attach(tip++, first);
                attach(tip++, second);
                attach(tip++, third);
            }
        }
        DracoInput.require(tip == table.cornerCount(), "it has fewer triangles than it says");
    }

    /** Without seams the vertices are the points of the result, whose order uncompressed attributes rely on. */
    private void fillGapsInVertices() {
        for (int gap : droppedVertices) {
            while (table.firstCorners[table.vertexCount - 1] == NONE) {
                table.vertexCount--;
            }
            int last = table.vertexCount - 1;
            if (last > gap) {
                DracoInput.require(table.firstCorners[gap] == NONE, "a vertex is merged twice");
                int first = table.firstCorners[last];
                for (int corner = first; corner != NONE; corner = table.swingRightUntil(first, corner)) {
                    table.vertices[corner] = gap;
                }
                table.firstCorners[gap] = first;
                table.firstCorners[last] = NONE;
                table.vertexCount--;
            }
        }
    }

    /** Given a corner that faces a boundary edge, the corner that faces the next one. */
    private int nextOnBoundary(int facing) {
        int first = table.firstCorners[table.vertices[next(facing)]];
        DracoInput.require(first != NONE, "a triangle uses a vertex that was merged");
        return next(first);
    }

    /** Puts a new triangle's corner opposite an old one, and gives the triangle the two vertices of that edge. */
    private void attach(int corner, int facing) {
        table.makeOpposite(corner, facing);
        table.vertices[next(corner)] = table.vertices[previous(facing)];
        table.vertices[previous(corner)] = table.vertices[next(facing)];
    }

    private void addVertex(int corner) {
        table.vertices[corner] = table.vertexCount;
        table.firstCorners[table.vertexCount++] = corner;
    }
}
