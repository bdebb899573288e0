package io.pdstore.exec.key;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Hashes encoded keys. The top bits of a hash pick a partition, and lower ones a place in a table. */
public final class KeyHash {
    private static final long GOLDEN = 0x9E37_79B9_7F4A_7C15L;
    private static final long MIXER = 0xD6E8_FEB8_6659_FD93L;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private KeyHash() {}

    /** Hashes the first {@code width} vectors. A key of one int or long has a hash that no other such key has. */
    public static long[] hashes(Vector[] keys, int width, int count, Scratch scratch) {
        long[] hashes = scratch.longs(count);
        for (int column = 0; column < width; column++) {
            long[] values = longs(keys[column], scratch);
            if (column == 0) {
                for (int i = 0; i < count; i++) hashes[i] = mix(values[i]);
            } else {
                for (int i = 0; i < count; i++) hashes[i] = mix(hashes[i] + values[i]);
            }
        }
        return hashes;
    }

    /** How many top bits give partitions that fit the CPU's cache, if every row of so many parts is a key of its own. */
    public static int partitionBits(int inputParts) {
        return Math.clamp(VerticalPacking.width(inputParts), 7, 11);
    }

    /** The top bits of each hash. */
    public static int[] topBits(long[] hashes, int count, int bits, Scratch scratch) {
        int[] top = scratch.ints(count);
        for (int i = 0; i < count; i++) top[i] = (int) (hashes[i] >>> (Long.SIZE - bits));
        return top;
    }

    private static long[] longs(Vector key, Scratch scratch) {
        if (key instanceof LongVector longs) return longs.values();
        long[] values = scratch.longs(key.count());
        if (key instanceof BytesVector bytes) {
            for (int i = 0; i < bytes.count(); i++) values[i] = hash(bytes.data(), bytes.starts()[i], bytes.ends()[i]);
        } else {
            Kernels.get().widen(((IdVector) key).elements(), key.count(), 0, 1, values);
        }
        return values;
    }

    private static long mix(long value) {
        long product = value * GOLDEN;
        return (product ^ product >>> 32) * MIXER;
    }

    private static long hash(byte[] data, int from, int to) {
        long hash = (to - from) * MIXER;
        for (; from + Long.BYTES < to; from += Long.BYTES) hash = fold(hash ^ (long) WORDS.get(data, from));
        long last = 0;
        if (from < to && from + Long.BYTES <= data.length) {
            last = (long) WORDS.get(data, from) & -1L >>> (Long.SIZE - Byte.SIZE * (to - from));
        } else {
            for (int i = to - 1; i >= from; i--) last = last << Byte.SIZE | (data[i] & 0xFF);
        }
        return hash ^ last;
    }

    private static long fold(long value) {
        return value * GOLDEN ^ Math.unsignedMultiplyHigh(value, GOLDEN);
    }
}
