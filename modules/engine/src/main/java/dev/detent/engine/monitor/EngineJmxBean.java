package dev.detent.engine.monitor;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.ToLongFunction;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.InstanceAlreadyExistsException;
import javax.management.InstanceNotFoundException;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import javax.management.ReflectionException;

/**
 * Shows an engine's statistics in JMX as read-only attributes. Users' dashboards depend on their names. It is a dynamic
 * MBean because a standard one would need an exported interface. Safe on any thread.
 */
final class EngineJmxBean implements DynamicMBean {
    private static final List<JmxAttribute> ATTRIBUTES = List.of(
            new JmxAttribute("Frames", "Frames that have ended", FrameTotals::frames),
            new JmxAttribute("Overruns", "Frames that took longer than their delta", FrameTotals::overruns),
            new JmxAttribute("Ticks", "Calls of tick functions", FrameTotals::ticks),
            new JmxAttribute("Actors", "Actors alive after the last frame", FrameTotals::actors),
            new JmxAttribute("TotalFrameNanos", "Time spent in all frames", FrameTotals::frameNanos),
            new JmxAttribute("MedianFrameNanos", "Median time of the recent frames", all -> all.recentNanos(50)),
            new JmxAttribute("P99FrameNanos", "99th percentile of the recent frames", all -> all.recentNanos(99)),
            new JmxAttribute("MaxFrameNanos", "Longest of the recent frames", all -> all.recentNanos(100)));

    private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    private final String engine;
    private final FrameMeter meter;

    EngineJmxBean(String engine, FrameMeter meter) {
        this.engine = engine;
        this.meter = meter;
    }

    void register() {
        try {
            server.registerMBean(this, objectName());
        } catch (InstanceAlreadyExistsException e) {
            throw new IllegalStateException(
                    "JMX already has an engine named \"" + engine + "\"; give each its own with Engine.Builder.name.",
                    e);
        } catch (JMException e) {
            throw new IllegalStateException("JMX refused engine \"" + engine + "\": " + e, e);
        }
    }

    void unregister() {
        try {
            server.unregisterMBean(objectName());
        } catch (InstanceNotFoundException removedByAnOperator) {
            return;
        } catch (JMException e) {
            throw new IllegalStateException("JMX keeps engine \"" + engine + "\": " + e, e);
        }
    }

    @Override
    public Object getAttribute(String name) throws AttributeNotFoundException {
        List<Attribute> found = getAttributes(new String[] {name}).asList();
        if (found.isEmpty()) {
            throw new AttributeNotFoundException("An engine has no attribute " + name);
        }
        return found.get(0).getValue();
    }

    /** All the values are of the same frame. */
    @Override
    public AttributeList getAttributes(String[] names) {
        FrameTotals totals = meter.totals();
        AttributeList values = new AttributeList();
        for (String name : names) {
            ATTRIBUTES.stream()
                    .filter(attribute -> attribute.name().equals(name))
                    .forEach(attribute ->
                            values.add(new Attribute(name, attribute.value().applyAsLong(totals))));
        }
        return values;
    }

    @Override
    public void setAttribute(Attribute attribute) throws AttributeNotFoundException {
        throw new AttributeNotFoundException("An engine's attributes are read-only");
    }

    @Override
    public AttributeList setAttributes(AttributeList attributes) {
        return new AttributeList();
    }

    @Override
    public Object invoke(String operation, Object[] arguments, String[] signature) throws ReflectionException {
        throw new ReflectionException(new NoSuchMethodException(operation), "An engine has no operations");
    }

    @Override
    public MBeanInfo getMBeanInfo() {
        MBeanAttributeInfo[] attributes = ATTRIBUTES.stream()
                .map(attribute ->
                        new MBeanAttributeInfo(attribute.name(), "long", attribute.meaning(), true, false, false))
                .toArray(MBeanAttributeInfo[]::new);
        return new MBeanInfo(getClass().getName(), "The frames of a Detent engine", attributes, null, null, null);
    }

    private ObjectName objectName() throws JMException {
        boolean plain = engine.chars().noneMatch(letter -> ",=:\"*?\n".indexOf(letter) >= 0);
        return new ObjectName("dev.detent:type=Engine,name=" + (plain ? engine : ObjectName.quote(engine)));
    }

    private record JmxAttribute(String name, String meaning, ToLongFunction<FrameTotals> value) {}
}
