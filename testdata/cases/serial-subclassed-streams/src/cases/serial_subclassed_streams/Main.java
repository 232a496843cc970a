// A task with a serializable parent class is written unshared and read by a stream that resolves classes itself.
package cases.serial_subclassed_streams;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.time.Duration;

public final class Main {
    abstract static class Task implements Serializable {
        private static final long serialVersionUID = 1L;

        int[] shards = {1, 2};
    }

    static class Reindex extends Task {
        private static final long serialVersionUID = 1L;

        Duration limit = Duration.ofSeconds(9);
    }

    record DecoyResult(int count) implements Serializable {}

    static final class ContextInput extends ObjectInputStream {
        ContextInput(byte[] bytes) throws IOException {
            super(new ByteArrayInputStream(bytes));
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass described) throws ClassNotFoundException {
            return Class.forName(described.getName(), false, Thread.currentThread().getContextClassLoader());
        }
    }

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeUnshared(new Reindex());
        }
        Task task = (Task) new ContextInput(bytes.toByteArray()).readObject();
        check(task.shards[1] == 2 && ((Reindex) task).limit.toSeconds() == 9, "task");
        check(new DecoyResult(1).count() == 1, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
