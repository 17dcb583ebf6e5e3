package dev.detent.engine.monitor;

import java.util.List;
import java.util.function.ToLongFunction;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanInfo;
import javax.management.ReflectionException;

/**
 * An engine's figures as read-only attributes, whose names users' dashboards depend on. A standard MBean would need an
 * exported interface. Safe on any thread.
 */
final class EngineJmxBean implements DynamicMBean {
    private static final List<Gauge> GAUGES = List.of(
            new Gauge("Frames", "Frames that have ended", all -> all.counts().frames()),
            new Gauge(
                    "Overruns",
                    "Frames that took longer than their delta",
                    all -> all.counts().overruns()),
            new Gauge("Ticks", "Calls of tick functions", all -> all.counts().ticks()),
            new Gauge(
                    "Actors",
                    "Actors alive after the last frame",
                    all -> all.counts().actors()),
            new Gauge(
                    "TotalFrameNanos",
                    "Time spent in all frames",
                    all -> all.counts().frameNanos()),
            new Gauge("MedianFrameNanos", "Median time of the recent frames", all -> all.recentNanos(50)),
            new Gauge("P99FrameNanos", "99th percentile of the recent frames", all -> all.recentNanos(99)),
            new Gauge("MaxFrameNanos", "Longest of the recent frames", all -> all.recentNanos(100)));

    private final FrameMeter meter;

    EngineJmxBean(FrameMeter meter) {
        this.meter = meter;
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
            GAUGES.stream()
                    .filter(gauge -> gauge.name().equals(name))
                    .forEach(gauge ->
                            values.add(new Attribute(name, gauge.value().applyAsLong(totals))));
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
        MBeanAttributeInfo[] attributes = GAUGES.stream()
                .map(gauge -> new MBeanAttributeInfo(gauge.name(), "long", gauge.meaning(), true, false, false))
                .toArray(MBeanAttributeInfo[]::new);
        return new MBeanInfo(getClass().getName(), "The frames of a Detent engine", attributes, null, null, null);
    }

    private record Gauge(String name, String meaning, ToLongFunction<FrameTotals> value) {}
}
