package io.pdstore.exec.function.string;

import io.pdstore.codec.vector.VectorBuilder;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at a time, the first of them in the lowest bits. */
public final class Words {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int SHORT_BYTES = 16;
    private static final int MEDIUM_BYTES = 64;

    private Words() {}

    public static long get(byte[] data, int at) {
        return (long) WORDS.get(data, at);
    }

    public static void put(byte[] data, int at, long word) {
        WORDS.set(data, at, word);
    }

    /**
     * Returns where the copy ends, and may spoil the bytes after that. Copying a fixed number spares the branches on the
     * length, which the processor cannot predict.
     */
    public static int copy(byte[] source, int from, int to, byte[] target, int at) {
        int length = to - from;
        int room = Math.min(source.length - from, target.length - at);
        if (length <= SHORT_BYTES && room >= SHORT_BYTES) {
            put(target, at, get(source, from));
            put(target, at + Long.BYTES, get(source, from + Long.BYTES));
        } else if (length <= MEDIUM_BYTES && room >= MEDIUM_BYTES) {
            System.arraycopy(source, from, target, at, MEDIUM_BYTES);
        } else {
            System.arraycopy(source, from, target, at, length);
        }
        return at + length;
    }

    /** Adds bytes to the value that {@code out} has open; for pieces that are mostly short. */
    public static void append(byte[] source, int from, int to, VectorBuilder out) {
        int at = out.extend(to - from);
        copy(source, from, to, out.data(), at);
    }
}
