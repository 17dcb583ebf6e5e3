package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.StepReport;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The ode backend, with a fault planted in one method of its simulations or of the reports that they make. */
record FaultyBackend(String method, Fault fault) implements PhysicsBackend {
    interface Fault {
        /** Stands in for the method. It may change the arguments, and make the real call any number of times. */
        void replace(Object[] arguments, Runnable real, Simulation simulation);
    }

    /** Changes one argument on its way in. */
    static <T> FaultyBackend changing(String method, int index, Class<T> type, UnaryOperator<T> change) {
        return new FaultyBackend(method, (arguments, real, simulation) -> {
            arguments[index] = change.apply(type.cast(arguments[index]));
            real.run();
        });
    }

    static FaultyBackend changingBodies(UnaryOperator<BodySpec> change) {
        return changing("addBody", 1, BodySpec.class, change);
    }

    static FaultyBackend changingJoints(UnaryOperator<JointSpec> change) {
        return changing("addJoint", 1, JointSpec.class, change);
    }

    static FaultyBackend dropping(String method) {
        return new FaultyBackend(method, (arguments, real, simulation) -> {});
    }

    static FaultyBackend doubling(String method) {
        return new FaultyBackend(method, (arguments, real, simulation) -> {
            real.run();
            real.run();
        });
    }

    @Override
    public String id() {
        return "wrong";
    }

    @Override
    public Set<PhysicsCapability> capabilities() {
        return new OdeBackend().capabilities();
    }

    @Override
    public Simulation open(SimulationSettings settings) {
        Simulation real = new OdeBackend().open(settings);
        return (Simulation) wrap(Simulation.class, real, real);
    }

    private Object wrap(Class<?> type, Object target, Simulation simulation) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, called, given) -> {
            Object[] arguments = given == null ? new Object[0] : given;
            for (int i = 0; i < arguments.length; i++) {
                if (arguments[i] instanceof StepReport || arguments[i] instanceof QueryReport) {
                    arguments[i] = wrap(called.getParameterTypes()[i], arguments[i], simulation);
                }
            }
            if (!called.getName().equals(method)) {
                return invoke(called, target, arguments);
            }
            fault.replace(arguments, () -> invoke(called, target, arguments), simulation);
            return called.getReturnType() == boolean.class ? true : null;
        });
    }

    private static Object invoke(Method method, Object target, Object[] arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw (RuntimeException) e.getCause();
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
