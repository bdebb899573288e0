package io.pdstore.storage.stage;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.work.Memory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.SplittableRandom;

/**
 * Hashes and compares byte strings two words at a time. The last two are read whole and masked, so that short strings
 * of mixed lengths, the commonest values in logs, take no branch that could be mispredicted.
 */
final class Words {
    static final int STRIDE = 2 * Long.BYTES;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** New in each process, so that no input can be made to collide. No id depends on them. */
    private static final long SEED = new SplittableRandom().nextLong();

    private static final long SECRET = new SplittableRandom(SEED).nextLong();

    /** For each number of bytes up to a stride, the masks of the two words. */
    private static final long[] MASKS = new long[2 * (STRIDE + 1)];

    static {
        for (int bytes = 0; bytes <= STRIDE; bytes++) {
            for (int at = 0; at < bytes; at++)
                MASKS[2 * bytes + at / Long.BYTES] |= 0xFFL << (at % Long.BYTES * Byte.SIZE);
        }
    }

    private Words() {}

    /** The vector's data, copied if a stride could not be read from the end of each value. */
    static byte[] padded(BytesVector values, Scratch scratch) {
        int[] ends = values.ends();
        int limit = values.data().length - STRIDE;
        int room = 0;
        for (int row = 0; row < values.count(); row++) room |= limit - ends[row];
        if (room >= 0) return values.data();
        int end = values.data().length;
        byte[] copy = scratch.bytes(end);
        System.arraycopy(values.data(), 0, copy, 0, end);
        return copy;
    }

    /** Folded multiplication, as in wyhash. */
    static int hash(byte[] data, int from, int to) {
        long state = SEED;
        int at = from;
        for (; to - at > STRIDE; at += STRIDE)
            state = mix(word(data, at) ^ SECRET, word(data, at + Long.BYTES) ^ state);
        return (int) mix(mix(first(data, at, to - at) ^ SECRET, second(data, at, to - at) ^ state), SECRET + to - from);
    }

    /** The first word of a value of at most a stride, padded with zeros. */
    static long first(byte[] data, int from, int length) {
        return word(data, from) & MASKS[2 * length];
    }

    static long second(byte[] data, int from, int length) {
        return word(data, from + Long.BYTES) & MASKS[2 * length + 1];
    }

    private static long mix(long a, long b) {
        return a * b ^ Math.multiplyHigh(a, b);
    }

    static boolean equal(long address, byte[] data, int from, int length) {
        long difference = 0;
        int at = 0;
        for (; length - at > STRIDE; at += STRIDE) {
            difference |= differ(address, data, from, at) | differ(address, data, from, at + Long.BYTES);
        }
        difference |= differ(address, data, from, at) & MASKS[2 * (length - at)];
        difference |= differ(address, data, from, at + Long.BYTES) & MASKS[2 * (length - at) + 1];
        return difference == 0;
    }

    /** Copies whole words, which for a short value is quicker than a call. Both sides must have room for that. */
    static void copyIn(byte[] data, int from, int length, long address) {
        for (int at = 0; at < length; at += Long.BYTES) Memory.putLong(address + at, word(data, from + at));
    }

    static void copyOut(long address, byte[] data, int to, int length) {
        for (int at = 0; at < length; at += Long.BYTES) WORD.set(data, to + at, Memory.getLong(address + at));
    }

    private static long differ(long address, byte[] data, int from, int at) {
        return Memory.getLong(address + at) ^ word(data, from + at);
    }

    private static long word(byte[] data, int at) {
        return (long) WORD.get(data, at);
    }
}
