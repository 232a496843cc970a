// JMX: a standard MBean, an MXBean with a composite attribute, a StandardMBean of any interface, and an MBean by name.
package apps.jdk_management;

import java.lang.management.ManagementFactory;
import javax.management.*;

public class Main {
    public interface CacheMBean {
        int getSize();
        void clear();
    }

    public static class Cache implements CacheMBean {
        private int size = 3;
        @Override public int getSize() { return size; }
        @Override public void clear() { size = 0; }
    }

    public static class Load {
        private final int waiting;
        @ConstructorParameters("waiting") public Load(int waiting) { this.waiting = waiting; }
        public int getWaiting() { return waiting; }
    }

    public interface QueueMXBean { Load getLoad(); }

    static class Jobs implements QueueMXBean {
        @Override public Load getLoad() { return new Load(7); }
    }

    public interface Switch { boolean isOn(); }

    static class Lamp implements Switch {
        @Override public boolean isOn() { return true; }
    }

    public interface ClockMBean { long getTicks(); }

    public static class Clock implements ClockMBean {
        @Override public long getTicks() { return 12; }
    }

    static class DecoyGauge { int reads; }

    public static void main(String[] args) throws Exception {
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName cache = server.registerMBean(new Cache(), new ObjectName("shop:type=cache")).getObjectName();
        expect(3, server.getAttribute(cache, "Size"));
        server.invoke(cache, "clear", null, null);
        expect(0, JMX.newMBeanProxy(server, cache, CacheMBean.class).getSize());

        ObjectName queue = server.registerMBean(new Jobs(), new ObjectName("shop:type=queue")).getObjectName();
        expect(7, JMX.newMXBeanProxy(server, queue, QueueMXBean.class).getLoad().getWaiting());

        ObjectName lamp = server.registerMBean(new StandardMBean(new Lamp(), Switch.class), new ObjectName("shop:type=lamp")).getObjectName();
        expect(true, server.getAttribute(lamp, "On"));

        ObjectName clock = server.createMBean("apps.jdk_management.Main$Clock", new ObjectName("shop:type=clock")).getObjectName();
        expect(12L, server.getAttribute(clock, "Ticks"));
        expect(1, ++new DecoyGauge().reads);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
