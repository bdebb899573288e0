package io.pdstore.storage.file;

import java.util.zip.CRC32C;

/** Where a block lies in its file, and its CRC-32C. */
public record Extent(long offset, int length, int checksum) {
    public static final Extent NONE = new Extent(0, 0, 0);

    /** Undoes {@link #lengthAndChecksum}. */
    public static Extent of(long offset, long lengthAndChecksum) {
        return new Extent(offset, (int) lengthAndChecksum, (int) (lengthAndChecksum >>> Integer.SIZE));
    }

    /** The second of the two words in which an extent is stored. */
    public long lengthAndChecksum() {
        return (long) checksum << Integer.SIZE | length;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public static int checksum(byte[] bytes, int from, int to) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, to - from);
        return (int) crc.getValue();
    }
}
