package io.pdstore.exec.plan;

public record SortKey(Variable variable, boolean descending, boolean nullsFirst) {}
