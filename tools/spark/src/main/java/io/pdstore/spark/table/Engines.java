package io.pdstore.spark.table;

import io.pdstore.Database;
import io.pdstore.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;

/**
 * The databases of this driver or executor. They stay open, so that tasks share mappings and decompressed dictionaries.
 * They have no reservations, as Spark shares out the cores.
 */
public final class Engines {
    private static final Map<String, Database> OPEN = new ConcurrentHashMap<>();

    private Engines() {}

    public static Database database(String directory) {
        return OPEN.computeIfAbsent(directory, _ -> Database.open(Path.of(directory), settings(), List.of()));
    }

    /** No results are cached: Spark does not send a slice to the same executor again. */
    public static Settings settings() {
        SparkConf spark = SparkEnv.get().conf();
        Settings defaults = Settings.defaults();
        // Executors may share a machine, so their heap is a better guide than its memory.
        long likeHeap = Math.max(1L << 30, Runtime.getRuntime().maxMemory());
        return defaults.withCache(false)
                .withThreads(spark.getInt("spark.executor.cores", defaults.threads()))
                .withMemoryBytes(Settings.parseBytes(spark.get("spark.pdstore.memory", Long.toString(likeHeap))));
    }
}
