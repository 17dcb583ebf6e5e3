package acme.toy;

import dev.detent.physics.PhysicsBackend;
import java.lang.reflect.Proxy;
import java.util.Optional;

/** A backend from a static factory, of a class that belongs to no plugin. It only says why it is unavailable. */
public final class ToyPhysics {
    private ToyPhysics() {}

    public static PhysicsBackend provider() {
        return (PhysicsBackend) Proxy.newProxyInstance(
                PhysicsBackend.class.getClassLoader(),
                new Class<?>[] {PhysicsBackend.class},
                (proxy, method, arguments) -> method.getName().equals("id") ? "toy" : Optional.of("it is a toy"));
    }
}
