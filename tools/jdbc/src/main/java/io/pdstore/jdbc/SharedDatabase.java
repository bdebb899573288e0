package io.pdstore.jdbc;

import io.pdstore.Database;
import java.util.HashMap;
import java.util.Map;

/** One engine for all connections to an address, so that they share threads, memory and caches. Thread-safe. */
final class SharedDatabase {
    private static final Map<Address, SharedDatabase> OPEN = new HashMap<>();

    private final Address address;
    private final Database database;
    private int connections;

    private SharedDatabase(Address address) {
        this.address = address;
        this.database = Database.open(address.directory(), address.settings());
    }

    static SharedDatabase acquire(Address address) {
        synchronized (OPEN) {
            SharedDatabase shared = OPEN.computeIfAbsent(address, SharedDatabase::new);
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
            OPEN.remove(address);
        }
        database.close();
    }
}
