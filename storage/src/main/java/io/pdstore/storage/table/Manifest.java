package io.pdstore.storage.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.CorruptDataException;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.file.FileRef;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A table's committed state. Its file id is the commit id, so its header alone tells a reader whether anything changed.
 *
 * <pre>
 * header, zeros up to byte 64, then
 * name string | chunk rows i32 | index file | list of data files | list of columns | list of partition key strings |
 * list of segments | CRC-32C from byte 64 on, i32
 *
 * list     count i32, items                  string   list of UTF-8 bytes
 * file     id i64, length i64                column   name string, type, header extent as two i64
 * segment  id i64, list of chunk rows i32    type     kind string, precision u8, scale u8, an array's element type
 * </pre>
 */
public record Manifest(long commitId, String name, int chunkRows, Contents contents) {
    private static final int BODY_AT = 64;

    static byte[] encodeBody(String name, int chunkRows, Contents contents) {
        Output out = new Output();
        out.putString(name);
        out.putInt(chunkRows);
        out.putFile(contents.indexFile());
        out.putInt(contents.dataFiles().size());
        contents.dataFiles().forEach(out::putFile);
        out.putInt(contents.schema().size());
        for (int i = 0; i < contents.schema().size(); i++) {
            out.putString(contents.schema().get(i).name());
            out.putType(contents.schema().get(i).type());
            out.putLong(contents.columns().get(i).offset());
            out.putLong(contents.columns().get(i).lengthAndChecksum());
        }
        out.putInt(contents.partitionKeys().size());
        contents.partitionKeys().forEach(out::putString);
        out.putInt(contents.segments().size());
        for (Segment segment : contents.segments()) {
            out.putLong(segment.id());
            out.putInt(segment.chunkRows().length);
            for (int rows : segment.chunkRows()) out.putInt(rows);
        }
        out.putInt(Extent.checksum(out.toByteArray(), 0, out.size()));
        return out.toByteArray();
    }

    static Manifest decode(byte[] bytes, Path file) {
        long commitId = FileKind.MANIFEST.readHeader(bytes, file);
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int end = bytes.length - Integer.BYTES;
        if (end <= BODY_AT || in.getInt(end) != Extent.checksum(bytes, BODY_AT, end)) {
            throw new CorruptDataException(file.toString(), "it does not match its checksum");
        }
        String name = getString(in.position(BODY_AT));
        int chunkRows = in.getInt();
        FileRef indexFile = getFile(in);
        List<FileRef> dataFiles = new ArrayList<>();
        for (int n = in.getInt(); n > 0; n--) dataFiles.add(getFile(in));
        List<Field> schema = new ArrayList<>();
        List<Extent> columns = new ArrayList<>();
        for (int n = in.getInt(); n > 0; n--) {
            schema.add(new Field(getString(in), getType(in)));
            columns.add(Extent.of(in.getLong(), in.getLong()));
        }
        List<String> keys = new ArrayList<>();
        for (int n = in.getInt(); n > 0; n--) keys.add(getString(in));
        List<Segment> segments = new ArrayList<>();
        for (int n = in.getInt(); n > 0; n--) segments.add(new Segment(in.getLong(), getInts(in)));
        Contents contents =
                new Contents(List.copyOf(schema), List.copyOf(keys), segments, indexFile, columns, dataFiles);
        return new Manifest(commitId, name, chunkRows, contents);
    }

    private static FileRef getFile(ByteBuffer in) {
        return new FileRef(in.getLong(), in.getLong());
    }

    private static int[] getInts(ByteBuffer in) {
        int[] values = new int[in.getInt()];
        in.asIntBuffer().get(values);
        in.position(in.position() + values.length * Integer.BYTES);
        return values;
    }

    private static String getString(ByteBuffer in) {
        byte[] utf8 = new byte[in.getInt()];
        in.get(utf8);
        return new String(utf8, UTF_8);
    }

    private static Type getType(ByteBuffer in) {
        String name = getString(in);
        // Kind.valueOf would start up reflection, which a cold process pays for.
        for (Type.Kind kind : Type.Kind.values()) {
            if (kind.name().equals(name)) {
                return new Type(kind, in.get(), in.get(), kind == Type.Kind.ARRAY ? getType(in) : null);
            }
        }
        throw new PdStoreException(
                "A column has the type " + name + ", which this pdstore does not know. Upgrade pdstore.");
    }

    private static final class Output extends ByteArrayOutputStream {
        void putInt(int value) {
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) write(value >>> shift);
        }

        void putLong(long value) {
            putInt((int) value);
            putInt((int) (value >>> Integer.SIZE));
        }

        void putString(String value) {
            byte[] utf8 = value.getBytes(UTF_8);
            putInt(utf8.length);
            writeBytes(utf8);
        }

        void putFile(FileRef file) {
            putLong(file.id());
            putLong(file.bytes());
        }

        void putType(Type type) {
            putString(type.kind().name());
            write(type.precision());
            write(type.scale());
            if (type.kind() == Type.Kind.ARRAY) putType(type.element());
        }
    }
}
