package io.pdstore;

import io.pdstore.exec.bind.Catalog;
import io.pdstore.exec.bind.Command;
import io.pdstore.exec.joblog.InformationSchema;
import io.pdstore.storage.Store;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tables of one run: however often it names one, it sees one snapshot, which stays open until this is closed. */
final class Snapshots implements Catalog, AutoCloseable {
    private final Database database;
    private final Store store;
    private final Map<String, Table> opened = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param pinned stands in for the latest commit of its table */
    Snapshots(Database database, @Nullable Table pinned) {
        this.database = database;
        this.store = database.store();
        if (pinned != null) opened.put(pinned.name(), pinned.slice(0, pinned.chunkCount()));
    }

    @Override
    public @Nullable Table table(String name) {
        Table table = opened.get(name);
        if (table != null) return table;
        table = store.table(name);
        if (table != null) opened.put(name, table);
        return table;
    }

    @Override
    public List<String> tableNames() {
        return store.tableNames();
    }

    @Override
    public Command.@Nullable Select view(String name) {
        String prefix = InformationSchema.PREFIX;
        if (!name.regionMatches(true, 0, prefix, 0, prefix.length())) return null;
        return InformationSchema.view(name.substring(prefix.length()), database.jobs(), store);
    }

    List<String> openedNames() {
        List<String> names = new ArrayList<>(opened.size());
        for (Table table : opened.values()) names.add(table.name());
        return names;
    }

    @Override
    public void close() {
        for (Table table : opened.values()) table.close();
        opened.clear();
    }
}
