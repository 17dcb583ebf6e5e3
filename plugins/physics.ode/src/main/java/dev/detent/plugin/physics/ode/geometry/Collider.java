package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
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
        for (Convex piece : piecesIn(shape.bounds)) {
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
        return nearest(tip, direction, reach, piece -> {
            Separation start = Separation.of(tip, piece);
            Separation hit = piece.turnsItsBackOn(tip) || start.distance() < -Separation.SKIN
                    ? null
                    : start.advance(tip, direction, reach, piece);
            return hit != null && piece.isTriangle()
                    ? new Separation(hit.distance(), piece.normals[0], hit.point())
                    : hit;
        });
    }

    /**
     * Where a moving shape first meets a piece, or its deepest overlap at the start.
     *
     * @param clearance pieces that are nearer than this at the start are passed over
     * @param counts whether a hit on a piece is one
     */
    public @Nullable Separation sweep(
            Convex shape, Vector3dc direction, double reach, double clearance, BiPredicate<Convex, Separation> counts) {
        return nearest(shape, direction, reach, piece -> {
            Separation start = piece.turnsItsBackOn(shape) ? null : Separation.of(shape, piece);
            if (start == null || start.distance() < clearance) {
                return null;
            }
            Separation hit = start;
            if (start.distance() >= -Separation.SKIN) {
                hit = start.advance(shape, direction, reach, piece);
            } else if (start.leadsInto(shape, piece, trianglesAt(start))) {
                hit = Penetration.along(shape, piece, piece.normals[0]);
            }
            return hit != null && !hit.isOnSeam(piece, trianglesAt(hit)) && counts.test(piece, hit) ? hit : null;
        });
    }

    List<Convex> piecesIn(Bounds bounds) {
        return piecesIn(Corridor.of(bounds, new Vector3d()));
    }

    /** The pieces or triangles whose bounds a corridor crosses. */
    List<Convex> piecesIn(Corridor corridor) {
        List<Convex> found = new ArrayList<>();
        visit(corridor, () -> 1, found::add);
        return found;
    }

    private List<Convex> trianglesAt(Separation hit) {
        return mesh == null ? List.of() : piecesIn(Convex.ball(hit.point(), Separation.SKIN).bounds);
    }

    /** The nearest of the hits that a function finds on the pieces in a shape's way, without trying those behind it. */
    private @Nullable Separation nearest(
            Convex shape, Vector3dc direction, double reach, Function<Convex, @Nullable Separation> hitOn) {
        var best = new Object() {
            @Nullable
            Separation hit;

            double share = 1;
        };
        Corridor corridor = Corridor.of(shape.bounds.grown(2 * Separation.SKIN), new Vector3d(direction).mul(reach));
        visit(corridor, () -> best.share, piece -> {
            Separation hit = hitOn.apply(piece);
            if (hit != null && (best.hit == null || hit.distance() < best.hit.distance())) {
                best.hit = hit;
                best.share = hit.distance() > 0 ? hit.distance() / reach : 0;
            }
        });
        return best.hit;
    }

    private void visit(Corridor corridor, DoubleSupplier wanted, Consumer<Convex> visitor) {
        for (Convex piece : pieces) {
            if (corridor.entry(piece.bounds) <= wanted.getAsDouble()) {
                visitor.accept(piece);
            }
        }
        if (mesh != null) {
            mesh.visit(corridor.seenFrom(position, rotation), wanted, corners -> {
                for (Vector3d corner : corners) {
                    corner.rotate(rotation).add(position);
                }
                visitor.accept(Convex.triangle(corners));
            });
        }
    }
}
