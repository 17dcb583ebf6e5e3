package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A body's shape where it stands: convex pieces, or a mesh. */
public final class Collider {
    private final List<Convex> local;
    private final @Nullable TriangleTree mesh;
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final List<Convex> pieces;

    Collider(List<Convex> local, @Nullable TriangleTree mesh) {
        this.local = local;
        this.mesh = mesh;
        pieces = new ArrayList<>(local);
    }

    public void place(Vector3dc newPosition, Quaterniondc newRotation) {
        position.set(newPosition);
        rotation.set(newRotation);
        for (int i = 0; i < local.size(); i++) {
            pieces.set(i, local.get(i).placed(position, rotation));
        }
    }

    /** Empty for a mesh. */
    public List<Convex> pieces() {
        return pieces;
    }

    public Bounds bounds() {
        if (mesh != null) {
            Vector3d size = mesh.bounds().halfSize().mul(2);
            Vector3d centre = mesh.bounds().centre().rotate(rotation).add(position);
            return Convex.box(size.x, size.y, size.z).placed(centre, rotation).bounds;
        }
        Bounds bounds = pieces.get(0).bounds;
        for (int i = 1; i < pieces.size(); i++) {
            bounds = bounds.union(pieces.get(i).bounds);
        }
        return bounds;
    }

    public boolean overlaps(Convex shape) {
        for (Convex piece : piecesIn(Corridor.of(shape.bounds, new Vector3d()))) {
            Separation apart = Gjk.apart(shape, new Vector3d(), piece);
            if (apart == null || apart.distance() <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Where a ray first enters a piece that does not hold its origin. */
    public @Nullable Separation raycast(Vector3dc origin, Vector3dc direction, double reach) {
        Convex tip = Convex.ball(origin, 0);
        Separation nearest = null;
        for (Convex piece : piecesAlong(tip, direction, reach)) {
            Separation start = Separation.of(tip, piece);
            Separation hit = piece.turnsItsBackOn(tip) || start.distance() < -Separation.SKIN
                    ? null
                    : start.advance(tip, direction, reach, piece);
            if (hit != null && piece.isTriangle()) {
                hit = new Separation(hit.distance(), piece.normals[0], hit.point());
            }
            nearest = nearer(nearest, hit);
        }
        return nearest;
    }

    /**
     * Where a moving shape first meets a piece, or its deepest overlap at the start.
     *
     * @param clearance pieces that are nearer than this at the start are passed over
     */
    public @Nullable Separation sweep(Convex shape, Vector3dc direction, double reach, double clearance) {
        List<Convex> near = piecesAlong(shape, direction, reach);
        Separation nearest = null;
        for (Convex piece : near) {
            Separation start = piece.turnsItsBackOn(shape) ? null : Separation.of(shape, piece);
            if (start == null || start.distance() < clearance) {
                continue;
            }
            Separation hit =
                    start.distance() < -Separation.SKIN ? start : start.advance(shape, direction, reach, piece);
            if (start.leadsInto(shape, piece, near) && start.distance() < -Separation.SKIN) {
                hit = Penetration.along(shape, piece, piece.normals[0]);
            }
            if (hit != null && !hit.isOnSeam(piece, near)) {
                nearest = nearer(nearest, hit);
            }
        }
        return nearest;
    }

    /** The pieces or triangles whose bounds a corridor crosses. */
    List<Convex> piecesIn(Corridor corridor) {
        List<Convex> found = new ArrayList<>();
        for (Convex piece : pieces) {
            if (corridor.crosses(piece.bounds)) {
                found.add(piece);
            }
        }
        if (mesh != null) {
            mesh.visit(corridor.seenFrom(position, rotation), corners -> {
                for (Vector3d corner : corners) {
                    corner.rotate(rotation).add(position);
                }
                found.add(Convex.triangle(corners));
            });
        }
        return found;
    }

    private List<Convex> piecesAlong(Convex shape, Vector3dc direction, double reach) {
        return piecesIn(Corridor.of(shape.bounds.grown(Separation.SKIN), new Vector3d(direction).mul(reach)));
    }

    private static @Nullable Separation nearer(@Nullable Separation one, @Nullable Separation other) {
        return one == null || (other != null && other.distance() < one.distance()) ? other : one;
    }
}
