package io.pdstore;

import com.sun.management.OperatingSystemMXBean;
import io.pdstore.codec.PdStoreException;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * How an open database may use the machine.
 *
 * @param memoryBytes the budget for off-heap memory; what does not fit spills to disk
 * @param cache whether a query may use what was computed for an earlier one
 */
public record Settings(int threads, long memoryBytes, boolean cache) {
    public static final int MAX_THREADS = 1024;
    public static final long LEAST_MEMORY_BYTES = 1 << 20;

    public Settings {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new PdStoreException("The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        if (memoryBytes < LEAST_MEMORY_BYTES) {
            throw new PdStoreException(
                    "A memory budget of " + memoryBytes + " bytes is too small: give one like 512m or 4g");
        }
    }

    /** All cores, a quarter of the machine's or container's memory, and caching. */
    public static Settings defaults() {
        return new Settings(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()), quarterOfMemory(), true);
    }

    /** Asking the system slows a cold process, so the launcher says when the heap's limit is still that same quarter. */
    private static long quarterOfMemory() {
        return Boolean.getBoolean("pdstore.heap.default")
                ? Runtime.getRuntime().maxMemory()
                : ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                                .getTotalMemorySize()
                        / 4;
    }

    public Settings withThreads(int threads) {
        return new Settings(threads, memoryBytes, cache);
    }

    public Settings withMemoryBytes(long memoryBytes) {
        return new Settings(threads, memoryBytes, cache);
    }

    public Settings withCache(boolean cache) {
        return new Settings(threads, memoryBytes, cache);
    }

    /** Reads a size such as {@code 512m}, {@code 1.5g} or {@code 2GB}. The units are powers of 1024. */
    public static long parseBytes(String size) {
        String text = size.strip().toLowerCase(Locale.ROOT);
        int digits = 0;
        while (digits < text.length() && "0123456789.".indexOf(text.charAt(digits)) >= 0) digits++;
        int shift = switch (text.substring(digits).strip()) {
            case "", "b" -> 0;
            case "k", "kb", "kib" -> 10;
            case "m", "mb", "mib" -> 20;
            case "g", "gb", "gib" -> 30;
            case "t", "tb", "tib" -> 40;
            default -> throw notASize(size);
        };
        try {
            return (long) Math.scalb(Double.parseDouble(text.substring(0, digits)), shift);
        } catch (NumberFormatException _) {
            throw notASize(size);
        }
    }

    private static PdStoreException notASize(String size) {
        return new PdStoreException("'" + size + "' is not a size: write it like 512m or 4g");
    }
}
