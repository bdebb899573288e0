package io.pdstore.storage.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.CorruptDataException;
import io.pdstore.codec.PdStoreException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The three kinds of file, and the header that each starts with. It will be the same in every format version.
 *
 * <pre>
 * 0 magic, 8 ASCII bytes | 8 file id, i64 | 16 format version, i32 | 20 CRC-32C of the bytes before, i32
 * </pre>
 */
public enum FileKind {
    MANIFEST("PDSTMANI", ".manifest"),
    INDEX("PDSTINDX", ".index"),
    DATA("PDSTDATA", ".data");

    public static final int HEADER_BYTES = 24;
    private static final int ID_AT = 8;
    private static final int VERSION_AT = 16;
    private static final int CHECKSUM_AT = 20;
    private static final int VERSION = 1;
    private static final int ID_DIGITS = 16;

    private final String magic;
    private final String suffix;

    FileKind(String magic, String suffix) {
        this.magic = magic;
        this.suffix = suffix;
    }

    /** A random id, so that processes need not agree on one. Never 0, which stands for none. */
    public static long newId() {
        return ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
    }

    public String fileName(long id) {
        return HexFormat.of().toHexDigits(id) + suffix;
    }

    /** Whether {@link #fileName} could have given this name. */
    public static boolean isFileName(String name) {
        for (FileKind kind : values()) {
            if (name.matches("[0-9a-f]{" + ID_DIGITS + "}\\" + kind.suffix)) return true;
        }
        return false;
    }

    byte[] header(long id) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(magic.getBytes(UTF_8)).putLong(id).putInt(VERSION);
        return header.putInt(Extent.checksum(header.array(), 0, CHECKSUM_AT)).array();
    }

    /** Checks the header that {@code bytes} start with, and returns the file id. */
    public long readHeader(byte[] bytes, Path file) {
        if (bytes.length < HEADER_BYTES || !magic.equals(new String(bytes, 0, ID_AT, UTF_8))) {
            throw new CorruptDataException(file.toString(), "it does not start as a pdstore file of its kind does");
        }
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (header.getInt(CHECKSUM_AT) != Extent.checksum(bytes, 0, CHECKSUM_AT)) {
            throw new CorruptDataException(file.toString(), "its header does not match its checksum");
        }
        int version = header.getInt(VERSION_AT);
        if (version != VERSION) {
            throw new PdStoreException(file + " has format version " + version + ", and this pdstore reads version "
                    + VERSION + (version > VERSION ? ". Upgrade pdstore." : ". Import the table again."));
        }
        return header.getLong(ID_AT);
    }
}
