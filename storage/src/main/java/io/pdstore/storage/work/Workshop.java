package io.pdstore.storage.work;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.storage.file.Disk;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.file.OutputFile;
import java.nio.file.Path;

/** Where a write puts its files, and what it may use. Having one gives no right to commit. */
public record Workshop(Path directory, Disk disk, MemoryBudget budget, Workers workers) {
    public OutputFile create(FileKind kind) {
        return new OutputFile(disk, directory, kind);
    }

    public WorkMemory openMemory() {
        return new WorkMemory(budget);
    }
}
