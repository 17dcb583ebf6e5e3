package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.next;
import static dev.detent.plugin.assets.draco.CornerTable.previous;

import java.nio.ByteBuffer;

/** The symbols that say how each triangle joins those before it, in one of Draco's two codings. */
abstract sealed class EdgebreakerSymbols {
    /** Closes the gap between two boundary edges, and adds no vertex. */
    static final int CLOSE = 0;
    /** Joins two pieces that the encoder had split. */
    static final int SPLIT = 1;
    /** Adds a vertex, and so does {@link #RIGHT}. They differ in which edge they attach by. */
    static final int LEFT = 2;

    static final int RIGHT = 3;
    /** Starts a new piece with three vertices. */
    static final int END = 4;

    abstract int nextSymbol();

    /** Hears of each triangle once it has its vertices. */
    void triangleAdded(CornerTable table, int tip, int symbol) {}

    void verticesMerged(int kept, int dropped) {}

    /** One bit for {@link #CLOSE}, and three for the others. */
    static final class FixedCodes extends EdgebreakerSymbols {
        private final DracoInput bits;

        FixedCodes(ByteBuffer block) {
            bits = new DracoInput(block);
        }

        @Override
        int nextSymbol() {
            return bits.bits(1) == 0 ? CLOSE : SPLIT + bits.bits(2);
        }
    }

    /** Entropy-coded, in one list for each number of edges (valence) that the active vertex has so far. */
    static final class ValenceCodes extends EdgebreakerSymbols {
        private static final int MIN_VALENCE = 2;
        private static final int LISTS = 6;

        private final int[][] lists = new int[LISTS][];
        private final int[] unread = new int[LISTS];
        private final int[] valences;
        private int activeList = -1;

        ValenceCodes(DracoInput in, int triangles, int maxVertices) {
            valences = new int[maxVertices];
            int left = triangles;
            for (int list = 0; list < LISTS; list++) {
                unread[list] = in.count(left, "symbols");
                left -= unread[list];
                lists[list] = RansSymbols.read(in, unread[list], 1);
            }
        }

        @Override
        int nextSymbol() {
            return activeList < 0 ? END : lists[activeList][--unread[activeList]];
        }

        @Override
        void triangleAdded(CornerTable table, int tip, int symbol) {
            int active = table.vertices[next(tip)];
            valences[table.vertices[tip]] += symbol == END ? 2 : (symbol == LEFT || symbol == RIGHT) ? 1 : 0;
            valences[active] += (symbol == END || symbol == LEFT) ? 2 : 1;
            valences[table.vertices[previous(tip)]] += (symbol == END || symbol == RIGHT) ? 2 : 1;
            activeList = Math.max(0, Math.min(LISTS - 1, valences[active] - MIN_VALENCE));
        }

        @Override
        void verticesMerged(int kept, int dropped) {
            valences[kept] += valences[dropped];
        }
    }
}
