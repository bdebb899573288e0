package io.pdstore.exec.function.loop;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Gives each busy function loops of its own. The JIT inlines a call only where it has seen one or two classes, so a loop
 * that all functions share pays for a call on every row and is never vectorised. Thread-safe.
 */
final class Runners {
    /** A copy has to be compiled anew, which a small query would not earn back. */
    private static final long BUSY_ROWS = 200_000;

    private static final Runner SHARED = new PlainRunner();
    private static final Map<Class<?>, Runners> BY_FUNCTION = new ConcurrentHashMap<>();

    private final AtomicLong rows = new AtomicLong();
    private volatile Runner runner = SHARED;

    private Runners() {}

    /** The loops with which to run a function for so many more rows. */
    static Runner of(Object function, int count) {
        Runners known = BY_FUNCTION.get(function.getClass());
        if (known != null) return known.next(count);
        BY_FUNCTION.putIfAbsent(function.getClass(), new Runners());
        return SHARED;
    }

    private Runner next(int count) {
        if (rows.get() < BUSY_ROWS) {
            long before = rows.getAndAdd(count);
            if (before < BUSY_ROWS && before + count >= BUSY_ROWS) runner = copy();
        }
        return runner;
    }

    private static Runner copy() {
        try (InputStream code = requireNonNull(Runners.class.getResourceAsStream("PlainRunner.class"))) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(code.readAllBytes(), true)
                    .lookupClass();
            return copy.asSubclass(Runner.class).getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException failure) {
            throw new LinkageError("The loops of a function cannot be copied", failure);
        }
    }
}
