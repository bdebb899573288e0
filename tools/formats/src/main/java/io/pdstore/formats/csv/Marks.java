package io.pdstore.formats.csv;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.input.Text;
import java.util.Arrays;

/** Lists the delimiters, line ends and quotes of a block, in loops that the JIT vectorizes or that seldom branch. */
final class Marks {
    /** A piece stays in the nearest cache between the loops. */
    private static final int PIECE_BYTES = 16 << 10;

    /** So many positions are written for 64 bytes at a time, whether or not there are as many. */
    private static final int BURST = 8;

    private Marks() {}

    static int[] find(byte[] data, int length, byte delimiter, Scratch scratch) {
        int words = Math.ceilDiv(length, Long.SIZE);
        long[] bits = scratch.longs(words);
        byte[] piece = scratch.bytes(PIECE_BYTES);
        int count = 0;
        for (int from = 0; from < length; from += PIECE_BYTES) {
            int size = Math.min(PIECE_BYTES, length - from);
            System.arraycopy(data, from, piece, 0, size);
            flag(piece, size, delimiter);
            Arrays.fill(piece, size, size + Long.SIZE, (byte) 0);
            count += collect(piece, Math.ceilDiv(size, Long.SIZE), bits, from / Long.SIZE);
        }
        int[] marks = scratch.ints(count);
        list(bits, words, marks);
        return marks;
    }

    /** Leaves the top bit in each byte that is a mark, and clears all else. */
    private static void flag(byte[] bytes, int count, byte delimiter) {
        for (int i = 0; i < count; i++) {
            int value = bytes[i];
            int lineEnd = topIfZero(value ^ '\r') | topIfZero(value ^ '\n');
            bytes[i] = (byte) ((lineEnd | topIfZero(value ^ delimiter) | topIfZero(value ^ '"')) & 0x80);
        }
    }

    private static int topIfZero(int value) {
        return (value - 1) & (value ^ -1);
    }

    private static int collect(byte[] flags, int words, long[] bits, int firstWord) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            int at = word * Long.SIZE;
            long all = sixteen(flags, at)
                    | (sixteen(flags, at + 16) << 16)
                    | (sixteen(flags, at + 32) << 32)
                    | (sixteen(flags, at + 48) << 48);
            bits[firstWord + word] = all;
            count += Long.bitCount(all);
        }
        return count;
    }

    private static long sixteen(byte[] flags, int at) {
        return eight(Text.word(flags, at)) | (eight(Text.word(flags, at + Long.BYTES)) << Byte.SIZE);
    }

    /** The multiplication collects the top bit of each byte in the top byte. */
    private static long eight(long flags) {
        return (flags * 0x0002_0408_1020_4081L) >>> 56;
    }

    private static void list(long[] bits, int words, int[] marks) {
        for (int word = 0, count = 0; word < words; word++) {
            list(bits[word], word * Long.SIZE, marks, count);
            count += Long.bitCount(bits[word]);
        }
    }

    private static void list(long bits, int first, int[] marks, int at) {
        for (; bits != 0; at += BURST) {
            for (int i = 0; i < BURST; i++, bits &= bits - 1) marks[at + i] = first + Long.numberOfTrailingZeros(bits);
        }
    }
}
