package io.pdstore.spark.read;

import io.pdstore.spark.table.Location;
import io.pdstore.storage.Lease;
import io.pdstore.storage.Table;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.spark.sql.catalyst.QueryPlanningTracker;

/**
 * Gives each query one commit of a table, however often it names the table, and keeps that commit readable. Spark does
 * not say when a scan is over, so a lease ends when the driver has collected the last plan that holds its pin.
 */
final class Pins {
    record Pin(Location location, Lease lease) {
        Table open() {
            return location.open(lease.commitId());
        }
    }

    private static final Cleaner CLEANER = Cleaner.create();
    private static final Map<QueryPlanningTracker, Map<Location, Pin>> BY_QUERY = new WeakHashMap<>();
    private static final Map<Location, WeakReference<Pin>> NEWEST = new HashMap<>();

    private Pins() {}

    static synchronized Pin forThisQuery(Location location) {
        Location folded = new Location(location.directory(), location.table().toLowerCase(Locale.ROOT));
        // The tracker is the one object that all the planning of a query has in common.
        scala.Option<QueryPlanningTracker> query = QueryPlanningTracker.get();
        if (query.isEmpty()) return latest(folded);
        return BY_QUERY.computeIfAbsent(query.get(), _ -> new HashMap<>()).computeIfAbsent(folded, Pins::latest);
    }

    private static Pin latest(Location location) {
        WeakReference<Pin> newest = NEWEST.get(location);
        Pin shared = newest == null ? null : newest.get();
        try (Table table = location.latest()) {
            if (shared != null && table != null && table.commitId() == shared.lease.commitId() && shared.lease.renew())
                return shared;
        }
        Lease lease = location.engine().store().lease(location.table());
        if (lease == null) throw location.missing();
        Pin pin = new Pin(location, lease);
        CLEANER.register(pin, lease::close);
        NEWEST.put(location, new WeakReference<>(pin));
        return pin;
    }
}
