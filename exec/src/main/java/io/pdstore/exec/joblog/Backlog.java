package io.pdstore.exec.joblog;

import io.pdstore.JobInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * The entries that wait to be written, for any number of producers and one consumer. The queue is made for the second
 * entry, so that a process which runs a single query never loads its classes.
 */
final class Backlog {
    private static final int CAPACITY = 8192;

    private @Nullable JobInfo first;
    private boolean hadFirst;
    private volatile @Nullable Queue<JobInfo> later;

    /** Returns whether it is the first ever. Drops it if the backlog is full. */
    boolean add(JobInfo job) {
        Queue<JobInfo> queue = later;
        if (queue == null) return addEarly(job);
        queue.offer(job);
        return false;
    }

    private synchronized boolean addEarly(JobInfo job) {
        if (hadFirst) {
            if (later == null) later = new MpscAtomicArrayQueue<>(CAPACITY);
            return add(job);
        }
        hadFirst = true;
        first = job;
        return true;
    }

    synchronized boolean isEmpty() {
        Queue<JobInfo> queue = later;
        return first == null && (queue == null || queue.isEmpty());
    }

    /** Oldest first. */
    synchronized List<JobInfo> drain() {
        List<JobInfo> jobs = new ArrayList<>();
        if (first != null) jobs.add(first);
        first = null;
        Queue<JobInfo> queue = later;
        if (queue == null) return jobs;
        for (int left = queue.size(); left > 0; left--) jobs.add(queue.remove());
        return jobs;
    }
}
