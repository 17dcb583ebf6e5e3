package dev.detent.plugin.assets.draco;

import dev.detent.assets.DecodedGeometry;
import dev.detent.assets.GeometryDecoder;
import java.nio.ByteBuffer;

/** Decodes Draco meshes. */
public final class DracoDecoder implements GeometryDecoder {
    @Override
    public String format() {
        return "draco";
    }

    @Override
    public DecodedGeometry decode(ByteBuffer data, int maxTriangles, long maxBytes) {
        return DracoMeshReader.read(data, maxTriangles, maxBytes);
    }
}
