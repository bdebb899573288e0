package io.pdstore.exec.scan;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** What scans have done with their chunks. Thread-safe. */
public final class ScanCounts {
    private final AtomicLong rowsSkipped = new AtomicLong();
    private final AtomicLong rowsCached = new AtomicLong();
    private final AtomicLong rowsScanned = new AtomicLong();
    private final AtomicInteger chunksSkipped = new AtomicInteger();
    private final AtomicInteger chunksScanned = new AtomicInteger();
    private volatile double bytesPerRow;

    void reads(double storedBytesPerRow) {
        bytesPerRow = storedBytesPerRow;
    }

    public void cached(long rows) {
        rowsCached.addAndGet(rows);
    }

    public void skipped(int chunks, long rows) {
        chunksSkipped.addAndGet(chunks);
        rowsSkipped.addAndGet(rows);
    }

    void scanned(int chunks, long rows) {
        chunksScanned.addAndGet(chunks);
        rowsScanned.addAndGet(rows);
    }

    public long rowsSkipped() {
        return rowsSkipped.get();
    }

    public long rowsCached() {
        return rowsCached.get();
    }

    public long rowsScanned() {
        return rowsScanned.get();
    }

    /** An estimate, from the mean stored size of the scan's columns. */
    public long bytesScanned() {
        return Math.round(bytesPerRow * rowsScanned.get());
    }

    public int chunksSkipped() {
        return chunksSkipped.get();
    }

    public int chunksScanned() {
        return chunksScanned.get();
    }
}
