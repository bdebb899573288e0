package io.pdstore.formats.input;

import java.io.IOException;
import java.util.zip.GZIPInputStream;

/** The JDK takes a damaged header between two members for the end of the file, which would drop the rows after it. */
final class WholeGzip extends GZIPInputStream {
    private final StoredBytes stored;

    WholeGzip(StoredBytes stored) throws IOException {
        super(stored, 1 << 16);
        this.stored = stored;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = super.read(into, offset, length);
        // A member ends with the length of its content.
        if (count < 0 && stored.lastInt() != (int) inf.getBytesWritten()) {
            throw new IOException("its gzip data is followed by something else; it is damaged or cut off");
        }
        return count;
    }
}
