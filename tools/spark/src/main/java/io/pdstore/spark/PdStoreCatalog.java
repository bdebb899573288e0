package io.pdstore.spark;

import io.pdstore.codec.PdStoreException;
import io.pdstore.spark.table.Engines;
import io.pdstore.spark.table.Location;
import io.pdstore.spark.table.SparkTypes;
import io.pdstore.storage.Table;
import io.pdstore.storage.WriteOptions;
import org.apache.spark.sql.catalyst.analysis.NoSuchNamespaceException;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.catalyst.analysis.TableAlreadyExistsException;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.StagedTable;
import org.apache.spark.sql.connector.catalog.StagingTableCatalog;
import org.apache.spark.sql.connector.catalog.TableChange;
import org.apache.spark.sql.connector.catalog.TableInfo;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** One database as a catalog without namespaces. Its option {@code path} is the database's directory. */
public final class PdStoreCatalog implements StagingTableCatalog {
    private String name = "";
    private CaseInsensitiveStringMap options = CaseInsensitiveStringMap.empty();

    /** Called by Spark. */
    public PdStoreCatalog() {}

    @Override
    public void initialize(String name, CaseInsensitiveStringMap options) {
        if (!options.containsKey("path")) {
            throw new PdStoreException(
                    "Set spark.sql.catalog." + name + ".path to the directory of a pdstore database");
        }
        this.name = name;
        this.options = options;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listTables(String[] namespace) throws NoSuchNamespaceException {
        if (namespace.length > 0) throw new NoSuchNamespaceException(namespace);
        return Engines.database(Location.directory(options)).store().tableNames().stream()
                .map(table -> Identifier.of(namespace, table))
                .toArray(Identifier[]::new);
    }

    @Override
    public SparkTable loadTable(Identifier identifier) throws NoSuchTableException {
        if (identifier.namespace().length > 0) throw new NoSuchTableException(identifier);
        try (Table table = locate(identifier).latest()) {
            if (table == null) throw new NoSuchTableException(identifier);
            return new SparkTable(locate(identifier), table.schema(), table.partitionKeys(), options);
        }
    }

    @Override
    public StagedTable createTable(Identifier identifier, TableInfo info)
            throws TableAlreadyExistsException, NoSuchNamespaceException {
        StagedTable table = stageCreate(identifier, info);
        table.commitStagedChanges();
        return table;
    }

    @Override
    public StagedTable stageCreate(Identifier identifier, TableInfo info)
            throws TableAlreadyExistsException, NoSuchNamespaceException {
        if (tableExists(identifier)) throw new TableAlreadyExistsException(identifier);
        return stage(identifier, info, WriteOptions.Mode.CREATE);
    }

    @Override
    public StagedTable stageReplace(Identifier identifier, TableInfo info)
            throws NoSuchTableException, NoSuchNamespaceException {
        if (!tableExists(identifier)) throw new NoSuchTableException(identifier);
        return stageCreateOrReplace(identifier, info);
    }

    @Override
    public StagedTable stageCreateOrReplace(Identifier identifier, TableInfo info) throws NoSuchNamespaceException {
        return stage(identifier, info, WriteOptions.Mode.REPLACE);
    }

    private StagedTable stage(Identifier identifier, TableInfo info, WriteOptions.Mode mode)
            throws NoSuchNamespaceException {
        if (identifier.namespace().length > 0) throw new NoSuchNamespaceException(identifier.namespace());
        info.properties().forEach((key, value) -> {
            if (key.equals(PROP_OWNER) || (key.equals(PROP_PROVIDER) && value.equalsIgnoreCase("pdstore"))) return;
            throw new PdStoreException(
                    "A pdstore table cannot have the property " + key + " = " + value + "; leave it out");
        });
        return new NewTable(
                locate(identifier),
                SparkTypes.fromSpark(info.schema()),
                PartitionKeys.fromSpark(info.partitions()),
                options,
                mode);
    }

    @Override
    public boolean dropTable(Identifier identifier) {
        if (!tableExists(identifier)) return false;
        locate(identifier).engine().store().drop(identifier.name());
        return true;
    }

    @Override
    public SparkTable alterTable(Identifier identifier, TableChange... changes) {
        throw new PdStoreException("pdstore has no ALTER TABLE; use CREATE OR REPLACE TABLE ... AS SELECT");
    }

    @Override
    public void renameTable(Identifier from, Identifier to) {
        throw new PdStoreException("pdstore cannot rename a table; use CREATE TABLE ... AS SELECT and DROP TABLE");
    }

    private Location locate(Identifier identifier) {
        return new Location(Location.directory(options), identifier.name());
    }
}
