package io.pdstore.jdbc;

import io.pdstore.Database;
import java.util.HashMap;
import java.util.Map;

/** One engine for all connections with the same directory and settings, so that they share threads, memory and caches. Thread-safe. */
final class SharedDatabase {
    private static final Map<Address.Engine, SharedDatabase> OPEN = new HashMap<>();

    private final Address.Engine engine;
    private final Database database;
    private int connections;

    private SharedDatabase(Address.Engine engine) {
        this.engine = engine;
        this.database = Database.open(engine.directory(), engine.settings());
    }

    static SharedDatabase acquire(Address.Engine engine) {
        synchronized (OPEN) {
            SharedDatabase shared = OPEN.computeIfAbsent(engine, SharedDatabase::new);
            shared.connections++;
            return shared;
        }
    }

    Database database() {
        return database;
    }

    void release() {
        synchronized (OPEN) {
            if (--connections > 0) return;
            OPEN.remove(engine);
        }
        database.close();
    }
}
