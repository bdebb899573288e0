package io.pdstore.exec.function.loop;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.string.Words;

/** A cursor over the arguments of one batch. Each accessor takes the position of an argument. For one thread. */
public final class Row {
    private final FlatVector[] vectors;
    private final Scratch scratch;
    int index;

    Row(FlatVector[] vectors, Scratch scratch) {
        this.vectors = vectors;
        this.scratch = scratch;
    }

    public int index() {
        return index;
    }

    public int arguments() {
        return vectors.length;
    }

    public Scratch scratch() {
        return scratch;
    }

    public FlatVector vector(int argument) {
        return vectors[argument];
    }

    public boolean isNull(int argument) {
        return vectors[argument].isNull(index);
    }

    public long integer(int argument) {
        return ((LongVector) vectors[argument]).values()[index];
    }

    /** An optional argument, or what stands for it when it is left out. */
    public long integer(int argument, long absent) {
        return argument < vectors.length ? integer(argument) : absent;
    }

    public double real(int argument) {
        return Double.longBitsToDouble(integer(argument));
    }

    /** The upper half of an integer or unscaled decimal of either width. */
    public long high(int argument) {
        return vectors[argument] instanceof BytesVector wide
                ? Int128.high(wide.data(), wide.starts()[index])
                : integer(argument) >> 63;
    }

    public long low(int argument) {
        return vectors[argument] instanceof BytesVector wide
                ? Int128.low(wide.data(), wide.starts()[index])
                : integer(argument);
    }

    public byte[] data(int argument) {
        return ((BytesVector) vectors[argument]).data();
    }

    public int from(int argument) {
        return ((BytesVector) vectors[argument]).starts()[index];
    }

    public int to(int argument) {
        return ((BytesVector) vectors[argument]).ends()[index];
    }

    public int length(int argument) {
        return ((BytesVector) vectors[argument]).length(index);
    }

    public String string(int argument) {
        return ((BytesVector) vectors[argument]).getString(index);
    }

    public Interval interval(int argument) {
        return Interval.read(data(argument), from(argument));
    }

    /** Adds the argument's bytes to the value that {@code out} has open. */
    public void appendTo(int argument, VectorBuilder out) {
        Words.append(data(argument), from(argument), to(argument), out);
    }
}
