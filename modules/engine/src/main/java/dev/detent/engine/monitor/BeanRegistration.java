package dev.detent.engine.monitor;

import java.lang.management.ManagementFactory;
import javax.management.InstanceAlreadyExistsException;
import javax.management.InstanceNotFoundException;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** An engine's bean on the platform MBean server. Only this class and the bean need the module java.management. */
final class BeanRegistration {
    private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    private final String engine;

    BeanRegistration(String engine) {
        this.engine = engine;
    }

    void add(FrameMeter meter) {
        try {
            server.registerMBean(new EngineJmxBean(meter), name());
        } catch (InstanceAlreadyExistsException e) {
            throw new IllegalStateException(
                    "JMX already has an engine named \"" + engine + "\"; give each its own with Engine.Builder.name.",
                    e);
        } catch (JMException e) {
            throw new IllegalStateException("JMX refused engine \"" + engine + "\": " + e, e);
        }
    }

    void remove() {
        try {
            server.unregisterMBean(name());
        } catch (InstanceNotFoundException removedByAnOperator) {
            return;
        } catch (JMException e) {
            throw new IllegalStateException("JMX keeps engine \"" + engine + "\": " + e, e);
        }
    }

    private ObjectName name() throws JMException {
        boolean plain = engine.chars().noneMatch(letter -> ",=:\"*?\n".indexOf(letter) >= 0);
        return new ObjectName("dev.detent:type=Engine,name=" + (plain ? engine : ObjectName.quote(engine)));
    }
}
