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

/** A body's shape in world space: a list of convex pieces, or a mesh. */
public final class BodyCollider {
    private final List<ConvexShape> local;
    private final @Nullable TriangleAabbTree mesh;
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final List<ConvexShape> pieces;

    BodyCollider(List<ConvexShape> local, @Nullable TriangleAabbTree mesh) {
        this.local = local;
        this.mesh = mesh;
        pieces = new ArrayList<>(local);
    }

    public void setPose(Vector3dc newPosition, Quaterniondc newRotation) {
        position.set(newPosition);
        rotation.set(newRotation);
        for (int i = 0; i < local.size(); i++) {
            pieces.set(i, local.get(i).transformed(position, rotation));
        }
    }

    /** Empty for a mesh. */
    public List<ConvexShape> pieces() {
        return pieces;
    }

    public Aabb bounds() {
        if (mesh != null) {
            Vector3d size = mesh.bounds().halfSize().mul(2);
            Vector3d centre = mesh.bounds().centre().rotate(rotation).add(position);
            return ConvexShape.box(size.x, size.y, size.z).transformed(centre, rotation).bounds;
        }
        Aabb bounds = pieces.get(0).bounds;
        for (int i = 1; i < pieces.size(); i++) {
            bounds = bounds.union(pieces.get(i).bounds);
        }
        return bounds;
    }

    public boolean overlaps(ConvexShape shape) {
        for (ConvexShape piece : piecesIn(shape.bounds)) {
            if (shape.overlaps(piece)) {
                return true;
            }
        }
        return false;
    }

    /** As {@link #raycast}, but in closed form where there is one. The two may differ by 0.02 mm. */
    public @Nullable ShapeSeparation queryRay(Vector3dc origin, Vector3dc direction, double reach) {
        return pieces.size() == 1 && RayIntersection.supports(pieces.get(0))
                ? RayIntersection.of(origin, direction, reach, pieces.get(0))
                : raycast(origin, direction, reach);
    }

    /** Where a ray first enters a piece that does not hold its origin. */
    public @Nullable ShapeSeparation raycast(Vector3dc origin, Vector3dc direction, double reach) {
        ConvexShape point = ConvexShape.sphere(origin, 0);
        return nearest(point, direction, reach, piece -> {
            ShapeSeparation start = ShapeSeparation.of(point, piece);
            ShapeSeparation hit = piece.facesAwayFrom(point) || start.distance() < -ShapeSeparation.SKIN
                    ? null
                    : start.advance(point, direction, reach, piece);
            return hit != null && piece.isTriangle()
                    ? new ShapeSeparation(hit.distance(), piece.normals[0], hit.point())
                    : hit;
        });
    }

    /**
     * Where a moving shape first hits a piece, or its deepest overlap at the start.
     *
     * @param clearance pieces that are nearer than this at the start are skipped
     * @param accept decides whether a hit on a piece counts
     */
    public @Nullable ShapeSeparation sweep(
            ConvexShape shape,
            Vector3dc direction,
            double reach,
            double clearance,
            BiPredicate<ConvexShape, ShapeSeparation> accept) {
        return nearest(shape, direction, reach, piece -> {
            ShapeSeparation start = piece.facesAwayFrom(shape) ? null : ShapeSeparation.of(shape, piece);
            if (start == null || start.distance() < clearance) {
                return null;
            }
            ShapeSeparation hit = start;
            if (start.distance() >= -ShapeSeparation.SKIN) {
                hit = start.advance(shape, direction, reach, piece);
            } else if (start.pushesIntoMesh(shape, piece, trianglesAt(start))) {
                hit = SatPenetration.along(shape, piece, piece.normals[0]);
            }
            return hit != null && !hit.isOnSeam(piece, trianglesAt(hit)) && accept.test(piece, hit) ? hit : null;
        });
    }

    List<ConvexShape> piecesIn(Aabb bounds) {
        return piecesIn(SweptAabb.of(bounds, new Vector3d()));
    }

    /** The pieces or triangles whose bounds a moving box crosses. */
    List<ConvexShape> piecesIn(SweptAabb sweep) {
        List<ConvexShape> found = new ArrayList<>();
        visit(sweep, () -> 1, found::add);
        return found;
    }

    private List<ConvexShape> trianglesAt(ShapeSeparation hit) {
        return mesh == null ? List.of() : piecesIn(ConvexShape.sphere(hit.point(), ShapeSeparation.SKIN).bounds);
    }

    /** The nearest hit that a function finds on the pieces in a shape's path. Pieces behind a hit are not tried. */
    private @Nullable ShapeSeparation nearest(
            ConvexShape shape,
            Vector3dc direction,
            double reach,
            Function<ConvexShape, @Nullable ShapeSeparation> hitOn) {
        var best = new Object() {
            @Nullable
            ShapeSeparation hit;

            double fraction = 1;
        };
        SweptAabb sweep =
                SweptAabb.of(shape.bounds.grown(2 * ShapeSeparation.SKIN), new Vector3d(direction).mul(reach));
        visit(sweep, () -> best.fraction, piece -> {
            ShapeSeparation hit = hitOn.apply(piece);
            if (hit != null && (best.hit == null || hit.distance() < best.hit.distance())) {
                best.hit = hit;
                best.fraction = hit.distance() > 0 ? hit.distance() / reach : 0;
            }
        });
        return best.hit;
    }

    private void visit(SweptAabb sweep, DoubleSupplier maxFraction, Consumer<ConvexShape> visitor) {
        for (ConvexShape piece : pieces) {
            if (sweep.entryFraction(piece.bounds) <= maxFraction.getAsDouble()) {
                visitor.accept(piece);
            }
        }
        if (mesh != null) {
            mesh.visit(sweep.toLocalSpace(position, rotation), maxFraction, corners -> {
                for (Vector3d corner : corners) {
                    corner.rotate(rotation).add(position);
                }
                visitor.accept(ConvexShape.triangle(corners));
            });
        }
    }
}
