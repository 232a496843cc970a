// Prints, for an instance of each of many JDK classes, every class that its stream names.
// Run with JDK 25: java Streams.java > streams.txt
import java.io.*;
import java.math.*;
import java.net.*;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class Streams {
    public static void main(String[] args) throws Exception {
        Exception suppressing = new IOException();
        suppressing.addSuppressed(new IOException());
        ZonedDateTime moment = Instant.EPOCH.atZone(ZoneId.of("Europe/Paris"));
        // Collections are empty or hold strings, so that the streams show only the JDK's own choices.
        Object[] samples = {
            new IllegalStateException(), suppressing, new java.sql.SQLException(), new BigDecimal("1.5"), BigInteger.TEN,
            new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new PriorityQueue<>(), new Vector<>(), new Stack<>(),
            new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new IdentityHashMap<>(), new Hashtable<>(), new Properties(),
            new HashSet<>(), new LinkedHashSet<>(), new TreeSet<>(), new BitSet(), Arrays.asList(new Object[0]),
            List.of("a"), Set.of("a"), Map.of("a", "b"), Collections.emptyMap(), Collections.singletonList("a"),
            new ConcurrentHashMap<>(), ConcurrentHashMap.newKeySet(), new ConcurrentSkipListMap<>(), new ConcurrentSkipListSet<>(),
            new ConcurrentLinkedQueue<>(), new CopyOnWriteArrayList<>(), new CopyOnWriteArraySet<>(), new ArrayBlockingQueue<>(1),
            new LinkedBlockingQueue<>(), new LinkedBlockingDeque<>(), new PriorityBlockingQueue<>(), new SynchronousQueue<>(),
            new AtomicInteger(), new AtomicLongArray(1), new LongAdder(), new ReentrantLock(true), new ReentrantReadWriteLock(),
            new Semaphore(1), new StringBuilder(), new StringBuffer(), new File("a"), new UUID(1, 2), new Random(1), Locale.UK,
            Currency.getInstance("EUR"), java.util.regex.Pattern.compile("a"), URI.create("file:/a"), URI.create("file:/a").toURL(),
            InetAddress.getByAddress(new byte[4]), InetAddress.getByAddress(new byte[16]), InetSocketAddress.createUnresolved("a", 1),
            new Date(0), new java.sql.Timestamp(0), GregorianCalendar.from(moment), TimeZone.getTimeZone("UTC"),
            moment, moment.toLocalDate(), moment.getZone(), Duration.ZERO, moment.getZone().getRules(),
            new SimpleDateFormat(), new DecimalFormat(), new MessageFormat("{0}"), java.util.logging.Level.INFO,
            new javax.management.ObjectName("a:b=c"), new javax.security.auth.Subject(),
        };
        for (Object sample : samples) {
            Set<String> names = new TreeSet<>();
            try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream()) {
                @Override
                protected void annotateClass(Class<?> type) {
                    names.add(type.getName());
                }
            }) {
                out.writeObject(sample);
            }
            System.out.println((sample.getClass().getName() + " " + String.join(" ", names)).replace('.', '/'));
        }
    }
}
