package io.pdstore.formats.parquet;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.RepetitionType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.LayerKind;
import dev.hardwood.reader.Validity;
import dev.hardwood.schema.ColumnSchema;
import dev.hardwood.schema.FileSchema;
import dev.hardwood.schema.SchemaNode;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.formats.batch.ColumnNames;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Layer;
import io.pdstore.formats.batch.Limits;
import io.pdstore.formats.batch.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A leaf of a file's schema, under its name in the table. */
record ParquetColumn(String name, ColumnSchema schema, Type type) {
    /** One batch of the column as Hardwood gives it; the arrays are not reused. */
    record Decoded(
            ParquetColumn column,
            List<Layer> layers,
            @Nullable Physical values) {
        InputColumn convert(Scratch scratch, Consumer<String> notes) {
            if (values == null) {
                FlatVector none = new VectorBuilder(column.type, 0, scratch).build();
                return new InputColumn(column.name, Syntax.TYPED, column.type, none, false, layers);
            }
            FlatVector vector = ParquetValues.convert(column, values, scratch, notes);
            boolean becameText = vector instanceof BytesVector && !column.type.isBytes();
            return new InputColumn(
                    column.name, Syntax.TYPED, becameText ? Type.VARCHAR : column.type, vector, false, layers);
        }
    }

    static List<ParquetColumn> allOf(FileSchema schema) {
        List<String> paths = new ArrayList<>();
        for (SchemaNode child : schema.getRootNode().children()) addField(child, child.name(), 1, paths);
        ColumnNames names = new ColumnNames();
        List<ParquetColumn> columns = new ArrayList<>();
        for (ColumnSchema leaf : schema.getColumns()) {
            String path = paths.get(columns.size());
            String name = names.claim(path.isEmpty() ? "column" + columns.size() : path);
            columns.add(new ParquetColumn(name, leaf, ParquetValues.typeOf(leaf)));
        }
        return columns;
    }

    private static void addField(SchemaNode node, String path, int depth, List<String> paths) {
        // Hardwood's column reader drops the items of these.
        if (node instanceof SchemaNode.GroupNode && node.repetitionType() == RepetitionType.REPEATED) {
            throw new PdStoreException("column " + path + " is a repeated group without a LIST annotation, which is"
                    + " not supported; rewrite the file with standard lists");
        }
        addPaths(node, path, depth, paths);
    }

    /** The groups that Parquet wraps lists and maps in are left out of the names. */
    private static void addPaths(SchemaNode node, String path, int depth, List<String> paths) {
        if (depth > Limits.DEPTH)
            throw new PdStoreException("it is nested more than " + Limits.DEPTH + " deep, which is the limit");
        if (!(node instanceof SchemaNode.GroupNode group)) {
            paths.add(path);
        } else if (group.logicalType() instanceof LogicalType.VariantType) {
            throw new PdStoreException("column " + path + " has the Parquet type VARIANT, which is not supported");
        } else if (group.isList()) {
            addPaths(group.getListElement(), path, depth + 1, paths);
        } else {
            boolean wraps = group.isMap() && group.children().size() == 1;
            var parent = wraps && group.children().getFirst() instanceof SchemaNode.GroupNode entry ? entry : group;
            for (SchemaNode child : parent.children()) addField(child, path + "." + child.name(), depth + 1, paths);
        }
    }

    Decoded empty() {
        return new Decoded(
                this, Collections.nCopies(schema.maxRepetitionLevel(), new Layer(new int[1], null, 0)), null);
    }

    Decoded take(ColumnReader reader) {
        List<Layer> layers = new ArrayList<>();
        int count = reader.getRecordCount();
        for (int layer = 0; layer < reader.getLayerCount(); layer++) {
            if (reader.getLayerKind(layer) != LayerKind.REPEATED) continue;
            int[] offsets = reader.getLayerOffsets(layer);
            layers.add(new Layer(offsets, nulls(reader.getLayerValidity(layer), count), count));
            count = offsets[count];
        }
        if (!layers.isEmpty()) checkNoneDropped(reader, count);
        return new Decoded(this, layers, Physical.of(reader, nulls(reader.getLeafValidity(), count), count));
    }

    /** Holds the lists that Hardwood has put together against the file's own levels. */
    private void checkNoneDropped(ColumnReader reader, int count) {
        int present = 0;
        for (int level : reader.getDefinitionLevels()) {
            if (level == schema.maxDefinitionLevel()) present++;
        }
        if (present != count - reader.getLeafValidity().nullCount(count)) {
            throw new PdStoreException(
                    "the lists of column " + name + " are damaged, or in a form that is not supported");
        }
    }

    private static boolean @Nullable [] nulls(Validity validity, int count) {
        if (!validity.hasNulls()) return null;
        boolean[] nulls = new boolean[count + Scratch.SLACK];
        long[] present = validity.words();
        for (int i = 0; i < count; i++) nulls[i] = (present[i >>> 6] >>> i & 1) == 0;
        return nulls;
    }
}
