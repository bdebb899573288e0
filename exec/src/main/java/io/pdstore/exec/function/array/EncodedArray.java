package io.pdstore.exec.function.array;

import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Functions of the array in a row's first argument, whose elements are of the given type. Positions count from 1. */
public record EncodedArray(Type element) {
    public long length(Row row) {
        long length = 0;
        for (int at = row.from(0); at < row.to(0); at = next(row, 0, at)) length++;
        return length;
    }

    private int next(Row row, int argument, int at) {
        return OrderedBytes.skip(element, row.data(argument), at);
    }

    /** Where the element starts that has so many before it, or the array's end. */
    private int skip(Row row, long elements) {
        int at = row.from(0);
        for (; elements > 0 && at < row.to(0); elements--) at = next(row, 0, at);
        return at;
    }

    /** A negative position counts from the end. */
    private long fromStart(Row row, long position) {
        return position < 0 ? Math.max(0, length(row) + position + 1) : position;
    }

    public void extract(Row row, VectorBuilder out) {
        long position = fromStart(row, row.integer(1));
        int at = skip(row, position - 1);
        if (position == 0 || at == row.to(0)) out.addNull();
        else OrderedBytes.read(element, row.data(0), at, out);
    }

    public long slice(Row row) {
        return Loops.span(skip(row, fromStart(row, row.integer(1)) - 1), skip(row, fromStart(row, row.integer(2))));
    }

    /** The position of the element that starts at {@code at} in the second argument, or 0. NULL finds NULL. */
    public long position(Row row, int at) {
        int end = next(row, 1, at);
        for (int from = row.from(0), position = 1, to; from < row.to(0); from = to, position++) {
            to = next(row, 0, from);
            if (to - from == end - at && compare(row.data(0), from, to, row.data(1), at, end) == 0) return position;
        }
        return 0;
    }

    /** Whether the array has any, or all, of the second argument's elements that are not NULL. */
    public boolean has(Row row, boolean all) {
        for (int at = row.from(1); at < row.to(1); at = next(row, 1, at)) {
            if (!OrderedBytes.isNull(row.data(1), at) && (position(row, at) > 0) != all) return !all;
        }
        return all;
    }

    /** NULL comes last. The bytes of doubles tell the zeros apart, and the NaNs, which SQL does not. */
    private int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        if (!element.isDouble() || OrderedBytes.isNull(a, aFrom) || OrderedBytes.isNull(b, bFrom)) {
            return Arrays.compareUnsigned(a, aFrom, aTo, b, bFrom, bTo);
        }
        return Long.compare(key(a, aTo), key(b, bTo));
    }

    private static long key(byte[] data, int end) {
        return Doubles.key(Doubles.flip(OrderedBytes.getLong(data, end - Long.BYTES)));
    }

    private record Span(int from, int to) {}

    private List<Span> spans(Row row) {
        List<Span> spans = new ArrayList<>();
        for (int at = row.from(0); at < row.to(0); at = spans.getLast().to) spans.add(new Span(at, next(row, 0, at)));
        return spans;
    }

    private Comparator<Span> order(byte[] data) {
        return (a, b) -> compare(data, a.from, a.to, data, b.from, b.to);
    }

    private static void add(byte[] data, Collection<Span> spans, VectorBuilder out) {
        for (Span span : spans) out.append(data, span.from, span.to);
        out.endValue();
    }

    public void reverse(Row row, VectorBuilder out) {
        add(row.data(0), spans(row).reversed(), out);
    }

    public void sort(Row row, boolean descending, boolean nullsFirst, VectorBuilder out) {
        byte[] data = row.data(0);
        List<Span> spans = spans(row);
        Comparator<Span> nulls = Comparator.comparing(span -> OrderedBytes.isNull(data, span.from) != nullsFirst);
        spans.sort(nulls.thenComparing(descending ? order(data).reversed() : order(data)));
        add(data, spans, out);
    }

    /** In ascending order, without NULL. */
    public void distinct(Row row, VectorBuilder out) {
        Set<Span> distinct = new TreeSet<>(order(row.data(0)));
        for (Span span : spans(row)) {
            if (!OrderedBytes.isNull(row.data(0), span.from)) distinct.add(span);
        }
        add(row.data(0), distinct, out);
    }

    /** Strings the elements that are not NULL together, and returns how many they were. */
    public int join(Row row, boolean separated, VectorBuilder out) {
        int joined = 0;
        for (int at = row.from(0), end; at < row.to(0); at = end) {
            end = next(row, 0, at);
            if (OrderedBytes.isNull(row.data(0), at)) continue;
            if (joined++ > 0 && separated) row.appendTo(1, out);
            OrderedBytes.appendUnescaped(row.data(0), at, end, out);
        }
        return joined;
    }
}
