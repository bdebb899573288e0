package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.VectorBuilder;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A HyperLogLog sketch of one group. Up to {@value #MAX_TOKENS} values it is a set of 32-bit tokens, which is small and
 * all but exact; after that a byte per register. Either way it depends only on the set of values, not on how they were
 * split and merged.
 *
 * <p>A token is the top 26 bits of a hash, then in 6 bits its rank: one more than the zeros after the register's bits.
 */
final class Sketch {
    private static final int REGISTER_BITS = 14;
    private static final int REGISTERS = 1 << REGISTER_BITS;
    private static final int RANK_BITS = 6;
    private static final int RANK_MASK = (1 << RANK_BITS) - 1;
    private static final int MAX_RANK = Long.SIZE - REGISTER_BITS + 1;
    private static final int MAX_TOKENS = 1024;
    private static final int[] NO_TOKENS = {};
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** Open addressing; no token is 0. */
    private int[] tokens = new int[2];

    private int tokenCount;
    private byte @Nullable [] registers;

    int bytes() {
        return registers != null ? REGISTERS : tokens.length * Integer.BYTES;
    }

    void add(long hash) {
        int rank = Math.min(MAX_RANK, Long.numberOfLeadingZeros(hash << REGISTER_BITS) + 1);
        addToken(((int) (hash >>> Integer.SIZE) & ~RANK_MASK) | rank);
    }

    private void addToken(int token) {
        byte[] dense = registers;
        if (dense != null) {
            int register = token >>> (Integer.SIZE - REGISTER_BITS);
            dense[register] = (byte) Math.max(dense[register], token & RANK_MASK);
            return;
        }
        int mask = tokens.length - 1;
        int at = (token >>> RANK_BITS) & mask;
        for (; tokens[at] != 0; at = (at + 1) & mask) {
            if (tokens[at] == token) return;
        }
        tokens[at] = token;
        if (++tokenCount > MAX_TOKENS) densify();
        else if (2 * tokenCount > tokens.length) moveTokens(new int[2 * tokens.length]);
    }

    private byte[] densify() {
        byte[] dense = registers != null ? registers : new byte[REGISTERS];
        registers = dense;
        moveTokens(NO_TOKENS);
        return dense;
    }

    private void moveTokens(int[] table) {
        int[] old = tokens;
        tokens = table;
        tokenCount = 0;
        for (int token : old) {
            if (token != 0) addToken(token);
        }
    }

    /** Adds its state to the builder's open value: the registers, or else the tokens, which are shorter. */
    void write(VectorBuilder out) {
        if (registers != null) {
            out.append(registers, 0, REGISTERS);
            return;
        }
        int at = out.extend(tokenCount * Integer.BYTES);
        for (int token : tokens) {
            if (token == 0) continue;
            INTS.set(out.data(), at, token);
            at += Integer.BYTES;
        }
    }

    void merge(byte[] state, int from, int to) {
        if (to - from == REGISTERS) {
            byte[] dense = densify();
            for (int i = 0; i < REGISTERS; i++) dense[i] = (byte) Math.max(dense[i], state[from + i]);
        } else {
            for (int at = from; at < to; at += Integer.BYTES) addToken((int) INTS.get(state, at));
        }
    }

    /**
     * Ertl's improved estimator ("New cardinality estimation algorithms for HyperLogLog sketches", 2017), which needs no
     * bias tables. Its correction for full registers is left out, as that matters only near 2^64 values.
     */
    static long estimate(byte[] state, int from, int to) {
        if (to - from < REGISTERS) return ((long) to - from) / Integer.BYTES;
        int[] ofRank = new int[MAX_RANK + 1];
        for (int i = from; i < to; i++) ofRank[state[i]]++;
        double sum = 0;
        for (int rank = MAX_RANK; rank > 0; rank--) sum = (sum + ofRank[rank]) / 2;
        sum += REGISTERS * sigma((double) ofRank[0] / REGISTERS);
        return Math.round(REGISTERS / (2 * Math.log(2)) * REGISTERS / sum);
    }

    private static double sigma(double emptyShare) {
        double sum = emptyShare;
        double weight = 1;
        for (double power = emptyShare * emptyShare; power > 0; power *= power) {
            sum += power * weight;
            weight *= 2;
        }
        return sum;
    }
}
