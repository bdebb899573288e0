package io.pdstore.exec.expr;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import java.util.ArrayList;
import java.util.List;

/** Passes the rows that all of its members pass, trying first those that have discarded rows most cheaply so far. */
final class Conjunction extends Predicate {
    /** Below one row in this many, even a cheap member reads only the remaining rows. */
    private static final int SPARSE = 64;

    /** The counts are shared between threads without synchronisation: a lost update only blurs the estimate. */
    private static final class Member {
        final Predicate predicate;
        long nanos;
        long discarded;

        Member(Predicate predicate) {
            this.predicate = predicate;
        }

        double rank() {
            if (predicate.nature() == Nature.MAY_FAIL) return Double.POSITIVE_INFINITY;
            if (nanos == 0) return predicate.nature() == Nature.CHEAP ? 0 : Double.MAX_VALUE;
            return (double) nanos / (double) (discarded + 1);
        }
    }

    private volatile Member[] members;

    Conjunction(List<Predicate> predicates) {
        super(natureOf(predicates));
        Member[] all = new Member[predicates.size()];
        for (int i = 0; i < all.length; i++) all[i] = new Member(predicates.get(i));
        members = ranked(all);
    }

    static Predicate of(List<Predicate> predicates) {
        List<Predicate> flat = new ArrayList<>();
        for (Predicate predicate : predicates) {
            if (predicate instanceof Conjunction nested) {
                for (Member member : nested.members) flat.add(member.predicate);
            } else {
                flat.add(predicate);
            }
        }
        return flat.size() == 1 ? flat.getFirst() : new Conjunction(flat);
    }

    private static Nature natureOf(List<Predicate> predicates) {
        Nature nature = Nature.CHEAP;
        for (Predicate predicate : predicates) {
            if (predicate.nature().compareTo(nature) > 0) nature = predicate.nature();
        }
        return nature;
    }

    @Override
    public Verdict verdict(Chunk chunk) {
        Verdict verdict = Verdict.ALL;
        for (Member member : members) {
            Verdict own = member.predicate.verdict(chunk);
            if (own == Verdict.NONE) return own;
            if (own == Verdict.SOME) verdict = own;
        }
        return verdict;
    }

    @Override
    public Selection test(Batch batch) {
        Scratch scratch = batch.scratch();
        Member[] order = members;
        Selection passed = Selection.all(batch.count());
        for (int i = 0; i < order.length && !passed.isEmpty(); i++) {
            Member member = order[i];
            Verdict verdict = member.predicate.verdict(batch);
            if (verdict == Verdict.ALL) continue;
            if (verdict == Verdict.NONE) return Selection.none(batch.count());
            long start = System.nanoTime();
            int before = passed.count();
            passed = member.predicate.nature() == Nature.CHEAP && before * SPARSE > batch.count()
                    ? passed.and(member.predicate.test(batch), scratch)
                    : passed.narrow(member.predicate.test(batch.select(passed)), scratch);
            member.nanos += System.nanoTime() - start;
            member.discarded += before - passed.count();
        }
        members = ranked(order);
        return passed;
    }

    /** A stable sort on ranks that are read once, since other threads change them meanwhile. */
    private static Member[] ranked(Member[] members) {
        Member[] sorted = new Member[members.length];
        double[] ranks = new double[members.length];
        for (int i = 0; i < members.length; i++) {
            double rank = members[i].rank();
            int at = i;
            for (; at > 0 && ranks[at - 1] > rank; at--) {
                ranks[at] = ranks[at - 1];
                sorted[at] = sorted[at - 1];
            }
            ranks[at] = rank;
            sorted[at] = members[i];
        }
        return sorted;
    }
}
